from yams.models.retention import expired

__all__ = ["expired"]
