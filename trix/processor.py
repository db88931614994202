"""Whether this processor can run NumPy. Importing it is no way to ask: that can end the process."""

import ctypes
import sys

_WINDOWS_SSE4_2 = 38
_FIRST_WINDOWS_THAT_TELLS = 19041
# Where glibc's <sys/platform/x86.h> keeps it: in leaf 0, among the active features, in ECX.
_GLIBC_WORD, _GLIBC_SSE4_2 = 6, 1 << 20


def too_old_for_numpy() -> bool:
    """NumPy needs x86-64-v2, whose newest part is SSE4.2. A system that cannot tell counts as able."""
    if sys.platform == "win32":
        tells = "AMD64" in sys.version and sys.getwindowsversion().build >= _FIRST_WINDOWS_THAT_TELLS
        return tells and not ctypes.windll.kernel32.IsProcessorFeaturePresent(_WINDOWS_SSE4_2)
    features = getattr(ctypes.CDLL(None), "__x86_get_cpuid_feature_leaf", None)
    if features is None:  # ARM, or a Mac: every one that runs macOS 12 is new enough.
        return False
    features.restype = ctypes.POINTER(ctypes.c_uint)
    return not features(0)[_GLIBC_WORD] & _GLIBC_SSE4_2
