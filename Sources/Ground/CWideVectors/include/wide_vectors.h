#include <stdbool.h>
#include <stdint.h>

/// Whether this processor can run the function below. Swift cannot compile one function for another processor.
bool snap_has_wide_vectors(void);

/// Mixes an opaque colour into rows of pixels, eight at a time, each as far as its level out of 255 says.
///
/// It may read seven levels past a row's end, and write seven pixels there back as they were.
void snap_mix_wide(uint32_t *pixels, long pixelsInRow, const uint8_t *levels, long levelsInRow, long width, long height,
                   uint32_t color);
