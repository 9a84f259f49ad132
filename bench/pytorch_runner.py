"""A runner (see runners.ts) of the PyTorch reference, on all cores. Its argument is an exported model folder."""

import json
import sys
from pathlib import Path

from throughline_training.graphs.widen import widen
from throughline_training.labelling.labeller import Labeller

model = widen(Path(sys.argv[1]))
labeller = Labeller(model.network.eval(), model.vocabulary)
documents = [{"id": str(k), "text": text} for k, text in enumerate(json.loads(input()))]
labeller.label(documents[:4], "core")
print("done", flush=True)
for line in sys.stdin:
    labeller.label([documents[k] for k in json.loads(line)["indexes"]], "core")
    print("done", flush=True)
