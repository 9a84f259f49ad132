"""Where the networks run, and in which precision."""

import torch

from ..errors import UserError


def choose_device(name: str) -> torch.device:
    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu")
    if not torch.cuda.is_available():
        raise UserError("PyTorch finds no CUDA device; use --device cpu")
    torch.backends.cuda.matmul.allow_tf32 = True
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every batch shape
    return torch.device("cuda")


def has_fast_bfloat16(device: torch.device) -> bool:
    """Where it is only emulated, it is several times slower than single precision."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    capabilities = torch.cpu.get_capabilities()
    if capabilities["cpu_name"].startswith("Intel"):  # whose AVX-512 multiplies it more slowly than single precision
        return bool(capabilities.get("amx_bf16"))
    return bool(capabilities.get("avx512_bf16"))
