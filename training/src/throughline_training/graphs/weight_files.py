from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from onnx import TensorProto, external_data_helper, numpy_helper

FILE_BYTES = 45_000_000  # git hosts warn of larger files
PAGE = 4096  # aligned matrices can be mapped into memory


class WeightFiles:
    """Matrices in files beside the encoder's graphs, written once and shared by both."""

    def __init__(self, folder: Path):
        self.folder, self.number, self.size = folder, 1, 0
        self.tensors: dict[str, TensorProto] = {}

    def add(self, name: str, array: NDArray[Any]) -> TensorProto:
        if name not in self.tensors:
            if self.size and self.size + array.nbytes > FILE_BYTES:
                self.number, self.size = self.number + 1, 0
            file, tensor = f"weights-{self.number}.bin", numpy_helper.from_array(array, name)
            offset = self.size
            with (self.folder / file).open("ab") as out:
                self.size += out.write(tensor.raw_data + bytes(-array.nbytes % PAGE))
            external_data_helper.set_external_data(tensor, file, offset, array.nbytes)
            tensor.ClearField("raw_data")
            self.tensors[name] = tensor
        return self.tensors[name]
