// libpng and libjpeg report errors with longjmp, which cannot cross Swift frames.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  char message[200];
  bool is_cut_off;
} snap_codec_error;

/// Fills `pixels` with the stored samples as RGBA: the high byte of 16-bit samples, or else the low byte.
bool snap_png_decode(const uint8_t *_Nullable bytes, size_t count, uint32_t *_Nullable pixels, size_t width,
                     size_t height, bool takes_low_bytes, snap_codec_error *_Nonnull error);

/// Writes RGBA pixels with libpng's default filters and compression. Returns the file's size, or 0 if it does not fit.
size_t snap_png_encode(const uint32_t *_Nullable pixels, size_t width, size_t height, bool keeps_alpha,
                       uint8_t *_Nullable output, size_t capacity);

/// Reads the size and, unless `pixels` is null, fills it with RGBA, or with the stored inks of a CMYK file.
bool snap_jpeg_decode(const uint8_t *_Nullable bytes, size_t count, uint32_t *_Nullable pixels, size_t *_Nonnull width,
                      size_t *_Nonnull height, bool keeps_inks, snap_codec_error *_Nonnull error);

/// Writes RGBA pixels, less their alpha, at a quality from 1 to 100. The caller frees `*file`, even after a failure.
bool snap_jpeg_encode(const uint32_t *_Nullable pixels, size_t width, size_t height, int quality,
                      char *_Nullable *_Nonnull file, size_t *_Nonnull count, snap_codec_error *_Nonnull error);

const char *_Nonnull snap_png_version(void);
const char *_Nonnull snap_jpeg_version(void);
