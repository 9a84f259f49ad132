CREATE INDEX throughline_job_state IF NOT EXISTS FOR (n:ThroughlineJob) ON (n.state, n.sortKey);
CREATE INDEX throughline_task_state IF NOT EXISTS FOR (n:ThroughlineTask) ON (n.state, n.sortKey);
CREATE INDEX throughline_task_job IF NOT EXISTS FOR (n:ThroughlineTask) ON (n.jobId, n.sortKey);
CREATE INDEX throughline_failure_job IF NOT EXISTS FOR (n:ThroughlineFailure) ON (n.jobId, n.sortKey);
