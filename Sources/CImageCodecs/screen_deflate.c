#include "image_codecs.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { no_filter = 0, up_filter = 2, level = 3 };

/// zlib sweeps its whole hash table every 32 kB. At this size a screen takes a quarter less time, and is no larger.
static const int memory_level = 6;

/// Switching strategy ends a deflate block, which a shorter run does not pay for.
static const size_t shortest_run = 4;

static bool set_strategy(z_stream *stream, int strategy) {
  // Indexing the inside of matches up to 32 bytes long finds more of the glyph rows that follow.
  return deflateParams(stream, level, strategy) == Z_OK && deflateTune(stream, 8, 32, 258, 8) == Z_OK;
}

static bool put(z_stream *stream, uint8_t *row, size_t count) {
  stream->next_in = row;
  stream->avail_in = (uInt)count;
  return deflate(stream, Z_NO_FLUSH) == Z_OK && stream->avail_in == 0;
}

size_t snap_screen_deflate(const uint32_t *pixels, size_t width, size_t height, bool keeps_alpha, uint8_t *output,
                           size_t capacity, size_t *distinct_rows) {
  const size_t channels = keeps_alpha ? 4 : 3, count = 1 + width * channels;
  z_stream stream = {.next_out = output, .avail_out = (uInt)capacity};
  // A pixel is copied whole, so three channels need a spare byte at the end.
  uint8_t *row = malloc(count + 1);
  bool is_sound = row && deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY) == Z_OK &&
                  set_strategy(&stream, Z_DEFAULT_STRATEGY);
  *distinct_rows = 0;
  for (size_t y = 0; y < height && is_sound; ++*distinct_rows) {
    const uint32_t *source = pixels + y++ * width;
    row[0] = no_filter;
    for (size_t x = 0; x < width; x++) memcpy(row + 1 + x * channels, source + x, 4);
    is_sound = put(&stream, row, count);

    size_t run = 0;
    while (y + run < height && memcmp(source, pixels + (y + run) * width, width * 4) == 0) run++;
    y += run;
    memset(row, 0, run > 0 ? count : 0);
    row[0] = up_filter;
    if (run >= shortest_run) is_sound = is_sound && set_strategy(&stream, Z_RLE);
    for (size_t copy = 0; copy < run; copy++) is_sound = is_sound && put(&stream, row, count);
    if (run >= shortest_run) is_sound = is_sound && set_strategy(&stream, Z_DEFAULT_STRATEGY);
  }
  is_sound = is_sound && deflate(&stream, Z_FINISH) == Z_STREAM_END;
  deflateEnd(&stream);
  free(row);
  return is_sound ? stream.total_out : 0;
}
