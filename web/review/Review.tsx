import type { VNode } from "preact";
import { oneOf, Tabs } from "../parts/Tabs.js";
import { Title } from "../parts/Title.js";
import { link, type Params } from "../shell/route.js";
import { useMayWrite } from "../shell/session.js";
import { History } from "./History.js";
import { MergeOrSplit } from "./MergeOrSplit.js";
import { Queue } from "./Queue.js";

const TABS = { relations: "Doubtful relations", entities: "Merge or split", history: "History" };
const PARTS = { relations: Queue, entities: MergeOrSplit, history: History };

export function Review({ params }: { params: Params }): VNode {
  const tab = oneOf(TABS, params.tab);
  const Part = PARTS[tab];
  return (
    <>
      <Title about="Corrections change every view and export, and each can be undone.">Review</Title>
      {!useMayWrite() && (
        <p class="note">Your key is read-only. You can look, and correcting needs a key that may write.</p>
      )}
      <div class="tabbed">
        <Tabs label="What to review" tabs={TABS} chosen={tab} address={(tab) => link("review", { tab })} />
        <Part params={params} />
      </div>
    </>
  );
}
