#include "image_codecs.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  uint8_t *bytes;
  size_t count;
  size_t offset;
  /// How far the row being read may take `offset`. libpng inflates all data past the last row, however much.
  size_t row_limit;
} memory_file;

static void fail(png_structp png, png_const_charp message) {
  snap_codec_error *error = png_get_error_ptr(png);
  if (error) snprintf(error->message, sizeof error->message, "%s", message);
  png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {}

static void read_bytes(png_structp png, png_bytep destination, size_t count) {
  memory_file *file = png_get_io_ptr(png);
  if (count > file->count - file->offset) png_error(png, "the image data ends early");
  if (file->offset > file->row_limit) png_error(png, "there is far more image data than the image needs");
  memcpy(destination, file->bytes + file->offset, count);
  file->offset += count;
}

static void write_bytes(png_structp png, png_bytep source, size_t count) {
  memory_file *file = png_get_io_ptr(png);
  if (count > file->count - file->offset) png_error(png, "full");
  memcpy(file->bytes + file->offset, source, count);
  file->offset += count;
}

static void flush_nothing(png_structp png) {}

static void keep_low_bytes(png_structp png, png_row_infop row, png_bytep samples) {
  for (size_t index = 0; index < (size_t)row->width * 4; index++) samples[index] = samples[2 * index + 1];
}

bool snap_png_decode(const uint8_t *bytes, size_t count, uint32_t *pixels, size_t width, size_t height,
                     bool takes_low_bytes, snap_codec_error *error) {
  memory_file file = {(uint8_t *)bytes, count, 0, count};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, fail, ignore_warning);
  png_infop info = png_create_info_struct(png);
  if (!info || setjmp(png_jmpbuf(png))) {
    png_destroy_read_struct(&png, &info, NULL);
    return false;
  }
  png_set_read_fn(png, &file, read_bytes);
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  // Skips every ancillary chunk but tRNS, so that no gamma is applied and no compressed chunk is inflated.
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
  png_read_info(png, info);
  png_set_expand(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
  if (takes_low_bytes) {
    png_set_read_user_transform_fn(png, keep_low_bytes);
    png_set_user_transform_info(png, NULL, 8, 4);
  } else {
    png_set_strip_16(png);
  }
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  if (png_get_rowbytes(png, info) != width * 4 || png_get_image_height(png, info) != height) {
    png_error(png, "the header is inconsistent");
  }
  for (int pass = 0; pass < passes; pass++) {
    for (size_t row = 0; row < height; row++) {
      file.row_limit = file.offset + width * 128 + 65536;
      png_read_row(png, (png_bytep)(pixels + row * width), NULL);
    }
  }
  png_destroy_read_struct(&png, &info, NULL);
  return true;
}

size_t snap_png_encode(const uint32_t *pixels, size_t width, size_t height, bool keeps_alpha, uint8_t *output,
                       size_t capacity) {
  memory_file file = {output, capacity, 0, capacity};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, fail, ignore_warning);
  png_infop info = png_create_info_struct(png);
  if (!info || setjmp(png_jmpbuf(png))) {
    png_destroy_write_struct(&png, &info);
    return 0;
  }
  png_set_write_fn(png, &file, write_bytes, flush_nothing);
  png_set_compression_buffer_size(png, 1 << 18);
  png_set_IHDR(png, info, width, height, 8, keeps_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  png_write_info(png, info);
  if (!keeps_alpha) png_set_filler(png, 0, PNG_FILLER_AFTER);
  for (size_t row = 0; row < height; row++) png_write_row(png, (png_const_bytep)(pixels + row * width));
  png_write_end(png, NULL);
  png_destroy_write_struct(&png, &info);
  return file.offset;
}

const char *snap_png_version(void) { return png_get_libpng_ver(NULL); }
