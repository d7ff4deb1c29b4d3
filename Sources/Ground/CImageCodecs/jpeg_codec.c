#include "image_codecs.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

#define QUOTED(text) #text
#define QUOTED_VALUE(macro) QUOTED(macro)

/// Real progressive files have about ten scans, and each costs a pass over the whole image.
enum { most_scans = 100 };

typedef struct {
  struct jpeg_error_mgr manager;
  jmp_buf escape;
  snap_codec_error *error;
} error_handler;

static void fail(j_common_ptr jpeg) {
  error_handler *handler = (error_handler *)jpeg->err;
  jpeg->err->format_message(jpeg, handler->error->message);
  handler->error->is_cut_off = jpeg->err->msg_code == JWRN_JPEG_EOF;
  longjmp(handler->escape, 1);
}

static void fail_if_cut_off(j_common_ptr jpeg, int level) {
  if (jpeg->err->msg_code == JWRN_JPEG_EOF) fail(jpeg);
}

static void limit_scans(j_common_ptr jpeg) {
  if (((j_decompress_ptr)jpeg)->input_scan_number > most_scans) ERREXIT1(jpeg, JERR_BAD_SCAN_SCRIPT, most_scans);
}

/// Adobe's files, which are nearly all CMYK ones, store the inks inverted.
static void convert_inks(uint8_t *row, size_t width) {
  for (uint8_t *pixel = row; pixel < row + 4 * width; pixel += 4) {
    for (int channel = 0; channel < 3; channel++) pixel[channel] = (pixel[channel] * pixel[3] + 127) / 255;
    pixel[3] = 255;
  }
}

bool snap_jpeg_decode(const uint8_t *bytes, size_t count, uint32_t *pixels, size_t *width, size_t *height,
                      bool keeps_inks, snap_codec_error *error) {
  error_handler handler = {.error = error};
  struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
  struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&handler.manager)};
  handler.manager.error_exit = fail;
  handler.manager.emit_message = fail_if_cut_off;
  if (setjmp(handler.escape)) {
    jpeg_destroy_decompress(&jpeg);
    return false;
  }
  jpeg_create_decompress(&jpeg);
  jpeg.progress = &progress;
  jpeg_mem_src(&jpeg, bytes, count);
  jpeg_read_header(&jpeg, TRUE);
  *width = jpeg.image_width;
  *height = jpeg.image_height;
  if (pixels) {
    bool has_inks = jpeg.out_color_space == JCS_CMYK;
    if (!has_inks) jpeg.out_color_space = JCS_EXT_RGBA;
    // The one transform whose result is the same with and without vector instructions.
    jpeg.dct_method = JDCT_ISLOW;
    jpeg_start_decompress(&jpeg);
    while (jpeg.output_scanline < jpeg.output_height) {
      JSAMPROW row = (JSAMPROW)(pixels + jpeg.output_scanline * *width);
      jpeg_read_scanlines(&jpeg, &row, 1);
      if (has_inks && !keeps_inks) convert_inks(row, *width);
    }
  }
  jpeg_destroy_decompress(&jpeg);
  return true;
}

bool snap_jpeg_encode(const uint32_t *pixels, size_t width, size_t height, int quality, char **file, size_t *count,
                      snap_codec_error *error) {
  FILE *output = open_memstream(file, count);
  if (!output) return false;
  error_handler handler = {.error = error};
  struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&handler.manager)};
  handler.manager.error_exit = fail;
  if (setjmp(handler.escape)) {
    jpeg_destroy_compress(&jpeg);
    fclose(output);
    return false;
  }
  jpeg_create_compress(&jpeg);
  jpeg_stdio_dest(&jpeg, output);
  jpeg.image_width = width;
  jpeg.image_height = height;
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_EXT_RGBX;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, quality, TRUE);
  jpeg.dct_method = JDCT_ISLOW;
  jpeg_start_compress(&jpeg, TRUE);
  while (jpeg.next_scanline < height) {
    JSAMPROW row = (JSAMPROW)(pixels + jpeg.next_scanline * width);
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  return fclose(output) == 0;
}

const char *snap_jpeg_version(void) { return QUOTED_VALUE(LIBJPEG_TURBO_VERSION); }
