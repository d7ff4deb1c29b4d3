#include "wide_vectors.h"

#include <stdlib.h>
#include <string.h>

#if defined(__x86_64__)
#include <immintrin.h>

#define WIDE __attribute__((target("avx2")))

bool snap_has_wide_vectors(void) { return __builtin_cpu_supports("avx2"); }

// Every product is rounded to the nearest 255th, as in Span.swift.
WIDE static inline __m256i mixChannels(__m256i old, __m256i color, __m256i weights) {
  __m256i rest = _mm256_xor_si256(weights, _mm256_set1_epi16(255));
  __m256i sum = _mm256_add_epi16(_mm256_mullo_epi16(old, rest), _mm256_mullo_epi16(color, weights));
  return _mm256_mulhi_epu16(_mm256_add_epi16(sum, _mm256_set1_epi16(128)), _mm256_set1_epi16(257));
}

WIDE static inline void mixEight(uint32_t *pixels, const uint8_t *levels, __m256i spread, __m256i color) {
  long long eightLevels;
  memcpy(&eightLevels, levels, sizeof eightLevels);
  __m256i weights = _mm256_shuffle_epi8(_mm256_set1_epi64x(eightLevels), spread);
  __m256i old = _mm256_loadu_si256((const __m256i *)pixels), lowBytes = _mm256_set1_epi16(255);
  __m256i redBlue = mixChannels(_mm256_and_si256(old, lowBytes), _mm256_and_si256(color, lowBytes), weights);
  __m256i greenAlpha = mixChannels(_mm256_srli_epi16(old, 8), _mm256_srli_epi16(color, 8), weights);
  _mm256_storeu_si256((__m256i *)pixels, _mm256_or_si256(redBlue, _mm256_slli_epi16(greenAlpha, 8)));
}

// A shuffle that gives each of the first `count` pixels its level twice, in 16 bits, and the others zero.
WIDE static inline __m256i spreading(int count) {
  __m256i index = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
  __m256i twice = _mm256_or_si256(index, _mm256_slli_epi32(index, 16));
  __m256i isPastEnd = _mm256_cmpgt_epi32(index, _mm256_set1_epi32(count - 1));
  // An index with its top bit set stands for zero.
  return _mm256_or_si256(_mm256_or_si256(twice, isPastEnd), _mm256_set1_epi16((short)0x8000));
}

WIDE void snap_mix_wide(uint32_t *pixels, long pixelsInRow, const uint8_t *levels, long levelsInRow, long width,
                        long height, uint32_t color) {
  __m256i colors = _mm256_set1_epi32((int)color);
  for (long x = 0; x < width; x += 8) {
    __m256i spread = spreading(width - x < 8 ? (int)(width - x) : 8);
    for (long y = 0; y < height; y++) mixEight(pixels + y * pixelsInRow + x, levels + y * levelsInRow + x, spread, colors);
  }
}

#else

bool snap_has_wide_vectors(void) { return false; }

void snap_mix_wide(uint32_t *pixels, long pixelsInRow, const uint8_t *levels, long levelsInRow, long width, long height,
                   uint32_t color) {
  abort();
}

#endif
