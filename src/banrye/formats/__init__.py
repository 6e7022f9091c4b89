"""One description of an input, from which come its reader, validator, writer and sampler."""

from banrye.formats.layout import Format, Layout, Reading, Repeated
from banrye.formats.parts import Breach, Formula, Grid, Index, Int, Line, Records, Row, Rule

__all__ = [
    "Breach",
    "Format",
    "Formula",
    "Grid",
    "Index",
    "Int",
    "Layout",
    "Line",
    "Reading",
    "Records",
    "Repeated",
    "Row",
    "Rule",
]
