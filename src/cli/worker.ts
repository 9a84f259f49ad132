import { Command } from "commander";
import { type KnowledgeOptions, withKnowledge, withKnowledgeOptions } from "./knowledgeOptions.js";
import { stopSignal } from "./stopSignal.js";
import { withQueue } from "./withQueue.js";

export function workerCommand(): Command {
  const command = new Command("worker")
    .description("read and store the documents of jobs")
    .addHelpText("after", "\nWith REDIS_URL, jobs are handed out through BullMQ.");
  return withKnowledgeOptions(command).action((options: KnowledgeOptions) =>
    withKnowledge(options, (knowledge) =>
      withQueue(knowledge, { worker: true }, async (queue) => {
        const stopped = stopSignal();
        const { store, model } = knowledge;
        console.log(
          `Throughline is working (${store.description}; ${queue.description}; model ${model.version} on ${model.device})`,
        );
        await stopped;
      }),
    ),
  );
}
