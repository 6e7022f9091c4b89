"""One description of an input, from which come its reader, validator, writer and sampler."""

from banrye.inputs.formats.inputs import Format, Reading, Repeated
from banrye.inputs.formats.layout import Layout
from banrye.inputs.formats.schema import Breach, Rule

__all__ = ["Breach", "Format", "Layout", "Reading", "Repeated", "Rule"]
