import type { FunctionComponent, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useCell } from "../api/cell.js";
import { keyWanted } from "../api/key.js";
import { CollectionsDocument, SessionDocument, type SessionQuery } from "../api/operations.generated.js";
import { request } from "../api/request.js";
import { useLoad, useQuery } from "../api/useLoad.js";
import { Entities } from "../entity/Entities.js";
import { EntityView } from "../entity/EntityView.js";
import { Explore } from "../explore/Explore.js";
import { Jobs } from "../jobs/Jobs.js";
import { Failure } from "../parts/Failure.js";
import { Empty, Loaded } from "../parts/states.js";
import { Title } from "../parts/Title.js";
import { Read } from "../read/Read.js";
import { Review } from "../review/Review.js";
import { Header, Logo } from "./Header.js";
import { KeyPrompt } from "./KeyPrompt.js";
import { Notices } from "./notices.js";
import { link, type Params, route, type Route } from "./route.js";
import { Session } from "./session.js";

const VIEWS = new Map<string, FunctionComponent<{ params: Params }>>(
  Object.entries({ read: Read, explore: Explore, entities: Entities, entity: EntityView, review: Review, jobs: Jobs }),
);

export function App(): VNode {
  const wanted = useCell(keyWanted);
  return wanted ? <KeyPrompt refused={wanted === "refused"} /> : <SignedIn />;
}

function SignedIn(): VNode {
  const kept = useRef<SessionQuery>();
  const session = useLoad(async (signal) => (kept.current ??= await request(SessionDocument, {}, signal)), null);
  if (session.data) return <Workbench session={session.data} />;
  return (
    <main class="gate">
      <h1>
        <Logo />
      </h1>
      <Loaded load={session}>{() => null}</Loaded>
    </main>
  );
}

function Workbench({ session }: { session: SessionQuery }): VNode {
  const { view, params } = useCell(route);
  const collections = useQuery(CollectionsDocument, {}).data?.collections;
  const main = useRef<HTMLElement>(null);
  const page = JSON.stringify([view, params.id, params.document, params.example, params.draft]);
  const opened = useRef(page);
  // As after loading a page, reading starts at the top of the new view.
  useLayoutEffect(() => {
    if (opened.current === page) return;
    opened.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);
  return (
    <Session.Provider value={useMemo(() => ({ ...session, collections: collections ?? [] }), [session, collections])}>
      <Header view={view} params={params} />
      <main ref={main} tabIndex={-1}>
        <View key={page} view={view} params={params} />
      </main>
      <Notices />
    </Session.Provider>
  );
}

function View({ view, params }: Route): VNode {
  const [error, retry] = useErrorBoundary(reportError) as [Error | undefined, () => void];
  const Shown = VIEWS.get(view);
  if (error) return <Failure error={error} retry={retry} />;
  if (Shown) return <Shown params={params} />;
  return (
    <>
      <Title>No such page</Title>
      <Empty title="This address leads nowhere">
        <a href={link("read")}>Go to the start</a>
      </Empty>
    </>
  );
}
