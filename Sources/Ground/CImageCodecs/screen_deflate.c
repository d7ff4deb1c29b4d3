#include "image_codecs.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { no_filter = 0, up_filter = 2, level = 3 };

/// zlib clears its hash table at each cut, so a smaller one is quicker, and screens come out no larger.
static const int memory_level = 7;

/// zlib slides its window and rewrites its tables when it holds more than this, which costs more than a fresh start.
static const size_t window_room = 65000;

/// A run ends a deflate block and forgets the rows above it, which a shorter one does not pay for.
enum { shortest_run = 4, longest_run = 64 };

/// Deflated rows that repeat the one above. They refer to nothing outside themselves, so they can be copied.
typedef struct {
  const uint8_t *bytes;
  size_t count;
  uLong checksum;
} deflated_run;

struct snap_screen_deflater {
  /// Raw, because zlib does not see the copied runs and so cannot make the checksum.
  z_stream stream;
  uLong checksum;
  bool keeps_alpha;
  bool is_sound;
  size_t width;
  size_t row_bytes;
  size_t distinct_rows;
  size_t bytes_since_cut;
  /// How often `last_row` has come again since it was written.
  size_t repeats;
  uint8_t *row;
  uint8_t *last_row;
  uint8_t *repeat_row;
  uint8_t *output;
  deflated_run runs[longest_run + 1];
};

static void set_strategy(snap_screen_deflater *deflater, int strategy) {
  // Longer searches than the level's find more of the glyph rows above.
  deflater->is_sound &=
      deflateParams(&deflater->stream, level, strategy) == Z_OK && deflateTune(&deflater->stream, 8, 8, 258, 16) == Z_OK;
}

/// The same as zlib's `adler32`, which would take an eighth of a recording's time, in lanes that compile to vectors.
static uLong extend_checksum(uLong checksum, const uint8_t *bytes, size_t count) {
  // After more steps than these, a lane's sum of sums could pass 16 bits.
  enum { lanes = 32, most_steps = 22, modulus = 65521 };
  uint64_t sum = checksum & 0xFFFF, sum_of_sums = checksum >> 16;
  while (count >= lanes) {
    const size_t steps = count / lanes < most_steps ? count / lanes : most_steps;
    uint16_t sums[lanes] = {0}, earlier_sums[lanes] = {0};
    for (size_t step = 0; step < steps; step++, bytes += lanes, count -= lanes) {
      for (int lane = 0; lane < lanes; lane++) {
        earlier_sums[lane] += sums[lane];
        sums[lane] += bytes[lane];
      }
    }
    uint32_t total = 0, weighted = 0;
    for (int lane = 0; lane < lanes; lane++) {
      total += sums[lane];
      weighted += lanes * earlier_sums[lane] + (lanes - lane) * sums[lane];
    }
    sum_of_sums = (sum_of_sums + sum * steps * lanes + weighted) % modulus;
    sum = (sum + total) % modulus;
  }
  for (; count > 0; count--) sum_of_sums += sum += *bytes++;
  return sum_of_sums % modulus << 16 | sum % modulus;
}

static void put_row(snap_screen_deflater *deflater, uint8_t *row, uLong *checksum) {
  *checksum = extend_checksum(*checksum, row, deflater->row_bytes);
  deflater->bytes_since_cut += deflater->row_bytes;
  deflater->stream.next_in = row;
  deflater->stream.avail_in = (uInt)deflater->row_bytes;
  deflater->is_sound &= deflate(&deflater->stream, Z_NO_FLUSH) == Z_OK && deflater->stream.avail_in == 0;
}

static void put_deflated(snap_screen_deflater *deflater, const uint8_t *bytes, size_t count) {
  deflater->is_sound &= count < deflater->stream.avail_out;
  if (!deflater->is_sound) return;
  memcpy(deflater->stream.next_out, bytes, count);
  deflater->stream.next_out += count;
  deflater->stream.avail_out -= (uInt)count;
}

/// Ends the output on a whole byte, and keeps what follows from referring to it.
static void cut(snap_screen_deflater *deflater) {
  deflater->is_sound &= deflate(&deflater->stream, Z_FULL_FLUSH) == Z_OK && deflater->stream.avail_out > 0;
  deflater->bytes_since_cut = 0;
}

static void put_single_row(snap_screen_deflater *deflater, uint8_t *row) {
  if (deflater->bytes_since_cut > 0 && deflater->bytes_since_cut + deflater->row_bytes > window_room) cut(deflater);
  put_row(deflater, row, &deflater->checksum);
}

static void put_run(snap_screen_deflater *deflater, size_t length) {
  deflated_run *run = &deflater->runs[length];
  if (run->bytes) {
    put_deflated(deflater, run->bytes, run->count);
  } else {
    *run = (deflated_run){.bytes = deflater->stream.next_out, .checksum = adler32(0, NULL, 0)};
    set_strategy(deflater, Z_RLE);
    for (size_t copy = 0; copy < length; copy++) put_row(deflater, deflater->repeat_row, &run->checksum);
    cut(deflater);
    set_strategy(deflater, Z_DEFAULT_STRATEGY);
    run->count = (size_t)(deflater->stream.next_out - run->bytes);
  }
  deflater->checksum = adler32_combine(deflater->checksum, run->checksum, (z_off_t)(length * deflater->row_bytes));
}

static void put_repeats(snap_screen_deflater *deflater) {
  if (deflater->repeats >= shortest_run) cut(deflater);
  while (deflater->repeats >= shortest_run) {
    const size_t length = deflater->repeats < longest_run ? deflater->repeats : longest_run;
    put_run(deflater, length);
    deflater->repeats -= length;
  }
  for (; deflater->repeats > 0; deflater->repeats--) put_single_row(deflater, deflater->repeat_row);
}

/// Drops the alpha bytes, and says whether they were all opaque. Writes one byte too many.
static bool pack_colors(uint8_t *restrict colors, const uint32_t *restrict pixels, size_t width) {
  uint32_t common = UINT32_MAX;
  for (size_t x = 0; x < width; x++) common &= pixels[x];
  for (size_t x = 0; x < width; x++) memcpy(colors + 3 * x, pixels + x, 4);
  return common >= 0xFF000000;
}

snap_screen_deflater *snap_screen_deflater_new(size_t width, size_t height, bool keeps_alpha) {
  snap_screen_deflater *deflater = calloc(1, sizeof *deflater);
  if (!deflater) return NULL;
  const size_t row_bytes = 1 + width * (keeps_alpha ? 4 : 3);
  // More than zlib's worst case, with a block for each row. Pages that are never written cost nothing.
  const size_t capacity = (row_bytes + row_bytes / 64 + 16) * height + 1024;
  *deflater = (snap_screen_deflater){
      .checksum = adler32(0, NULL, 0), .keeps_alpha = keeps_alpha, .width = width, .row_bytes = row_bytes,
      .row = malloc(row_bytes + 1), .last_row = malloc(row_bytes + 1), .repeat_row = calloc(1, row_bytes),
      .output = malloc(capacity)};
  deflater->stream.next_out = deflater->output;
  deflater->stream.avail_out = capacity < UINT32_MAX ? (uInt)capacity : UINT32_MAX;
  deflater->is_sound =
      deflater->row && deflater->last_row && deflater->repeat_row && deflater->output &&
      deflateInit2(&deflater->stream, level, Z_DEFLATED, -MAX_WBITS, memory_level, Z_DEFAULT_STRATEGY) == Z_OK;
  if (!deflater->is_sound) return deflater;
  deflater->repeat_row[0] = up_filter;
  set_strategy(deflater, Z_DEFAULT_STRATEGY);
  // The zlib header for a window of 32 kB and fast compression.
  put_deflated(deflater, (const uint8_t[]){0x78, 0x5E}, 2);
  return deflater;
}

void snap_screen_deflater_append(snap_screen_deflater *deflater, const uint32_t *pixels, size_t times) {
  if (!deflater || !deflater->is_sound || times == 0) return;
  uint8_t *row = deflater->row;
  row[0] = no_filter;
  if (deflater->keeps_alpha) {
    memcpy(row + 1, pixels, deflater->width * 4);
  } else {
    deflater->is_sound = pack_colors(row + 1, pixels, deflater->width);
  }
  if (deflater->distinct_rows > 0 && memcmp(row, deflater->last_row, deflater->row_bytes) == 0) {
    deflater->repeats += times;
    return;
  }
  put_repeats(deflater);
  put_single_row(deflater, row);
  deflater->distinct_rows++;
  deflater->repeats = times - 1;
  deflater->row = deflater->last_row;
  deflater->last_row = row;
}

snap_screen_data snap_screen_deflater_finish(snap_screen_deflater *deflater) {
  if (!deflater || !deflater->is_sound) return (snap_screen_data){0};
  put_repeats(deflater);
  deflater->is_sound &= deflate(&deflater->stream, Z_FINISH) == Z_STREAM_END;
  const uLong sum = deflater->checksum;
  put_deflated(deflater, (const uint8_t[]){sum >> 24, sum >> 16, sum >> 8, sum}, 4);
  if (!deflater->is_sound) return (snap_screen_data){0};
  return (snap_screen_data){deflater->output, (size_t)(deflater->stream.next_out - deflater->output),
                            deflater->distinct_rows * deflater->row_bytes};
}

void snap_screen_deflater_free(snap_screen_deflater *deflater) {
  if (!deflater) return;
  deflateEnd(&deflater->stream);
  free(deflater->row);
  free(deflater->last_row);
  free(deflater->repeat_row);
  free(deflater->output);
  free(deflater);
}
