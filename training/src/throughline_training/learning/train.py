"""The training loop."""

import time
from contextlib import nullcontext
from pathlib import Path

import torch
from filelock import FileLock, Timeout
from torch.utils.data import DataLoader

from ..data.labels import collect_labels
from ..data.schemes import SCHEMES
from ..data.sources import Source, read_sources
from ..errors import UserError
from ..model.device import choose_device, has_fast_bfloat16
from ..model.inputs import to_device
from ..model.model import Model
from ..model.network import Network
from ..opening import is_model, open_start
from .batch_plans import plan_batches
from .batches import Batches
from .cpu_speed import fast_cpu_kernels, round_shapes
from .losses import losses
from .progress import ProgressLines
from .run_folder import RunFolder
from .settings import GOING_ON_RATES, NEW_MODEL_RATES, TrainingSettings


def make_optimizer(network: Network) -> torch.optim.Optimizer:
    """One group for the pretrained encoder, and one for all else."""
    pretrained = set(network.encoder.transformer.parameters())
    groups = [{"params": [p for p in network.parameters() if (p in pretrained) == side]} for side in (True, False)]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)


def peak_rates(settings: TrainingSettings) -> tuple[float, float]:
    rate, head_rate = GOING_ON_RATES if is_model(Path(settings.start)) else NEW_MODEL_RATES
    return settings.rate or rate, settings.head_rate or head_rate


def run_steps(model: Model, sources: list[Source], settings: TrainingSettings, folder: RunFolder) -> None:
    network, device = model.network, model.network.device
    optimizer, rates = make_optimizer(network), peak_rates(settings)
    position = folder.restore(model, optimizer)
    bfloat16 = has_fast_bfloat16(device) if settings.precision == "auto" else settings.precision == "bf16"
    verb = f"resuming after step {position.step}" if position.step else "training"
    print(f"{verb} on {device.type} in {'bf16' if bfloat16 else 'fp32'}", flush=True)
    loader = DataLoader(
        Batches(sources, model.vocabulary, network.labels),
        sampler=plan_batches(sources, settings.batch_tokens, settings.seed, position),
        batch_size=None,
        num_workers=settings.workers,
        pin_memory=device.type == "cuda",
    )
    lines = ProgressLines(position)
    saved_at = stepped_at = time.monotonic()
    for scheme, batch in loader:
        torch.manual_seed(settings.seed * 10**9 + position.step)  # dropout then needs no state to resume
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * position.rate_factor
        inputs = round_shapes(batch) if bfloat16 and device.type == "cpu" else to_device(batch, device)
        found = losses(network, scheme, inputs, bfloat16)
        torch.stack(list(found.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        optimizer.zero_grad()

        now = time.monotonic()
        position.progress += 1 / settings.steps if settings.steps else (now - stepped_at) / settings.seconds
        position.tokens += int(batch["lengths"].sum())
        position.step += 1
        stepped_at = now
        lines.add(position, scheme, found)
        if position.finished:
            break
        if now - saved_at >= settings.save_seconds:
            folder.save(model, optimizer, position)
            saved_at = time.monotonic()
    folder.finish(model)


def train(settings: TrainingSettings) -> None:
    device = choose_device(settings.device)
    torch.manual_seed(settings.seed)
    model = open_start(settings.start)
    sources = read_sources(settings.data, model.network.labels)
    for source in sources:
        print(f"{source.path}: {len(source.documents)} documents", flush=True)
        if (scheme := SCHEMES[source.scheme]).labels not in model.network.labels:
            model.network.add_labels(scheme.labels, collect_labels(source.documents, scheme))
    folder = RunFolder(settings, sources)
    folder.claim(model)
    try:
        with FileLock(settings.out / ".lock", blocking=False):
            if folder.finished:
                print(f"{settings.out} is finished already; to train it further, make it the start of a new run")
                return
            model.network.to(device).train()
            with fast_cpu_kernels() if device.type == "cpu" else nullcontext():
                run_steps(model, sources, settings, folder)
    except Timeout:
        raise UserError(f"another process is training in {settings.out}") from None
    print(f"wrote {settings.out}", flush=True)
