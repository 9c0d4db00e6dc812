"""What is wrong with a draft, or what could go from a sound one."""

from workbench.author.diagnosis.examination import diagnose
from workbench.author.diagnosis.findings import Diagnosis

__all__ = ["Diagnosis", "diagnose"]
