"""What is wrong with a draft, or what could go from a sound one."""

from workbench.author.diagnosis.display import Diagnosis
from workbench.author.diagnosis.examination import diagnose

__all__ = ["Diagnosis", "diagnose"]
