CREATE TABLE stored_jobs (
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT NOT NULL UNIQUE,
  collection TEXT NOT NULL,
  job_id TEXT,
  state TEXT,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX jobs_by_state ON stored_jobs (state, sort_key);

CREATE TABLE stored_tasks (
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT NOT NULL UNIQUE,
  collection TEXT NOT NULL,
  job_id TEXT,
  state TEXT,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX tasks_by_job ON stored_tasks (job_id, sort_key);
CREATE INDEX tasks_by_state ON stored_tasks (state, sort_key);

CREATE TABLE stored_failures (
  id TEXT NOT NULL UNIQUE,
  sort_key TEXT NOT NULL UNIQUE,
  collection TEXT NOT NULL,
  job_id TEXT,
  state TEXT,
  record TEXT NOT NULL
) STRICT;
CREATE INDEX failures_by_job ON stored_failures (job_id, sort_key);
