#include "pdf_objects.h"

#include <dlfcn.h>
#include <pthread.h>
#include <qpdf/qpdf-c.h>
#include <stdio.h>
#include <stdlib.h>

#define EACH_FUNCTION(X) \
  X(cleanup) X(get_error) X(get_error_message_detail) X(get_object_by_id) X(get_qpdf_version) X(get_trailer) \
  X(has_error) X(init) X(is_encrypted) X(oh_get_dict) X(oh_get_stream_data) X(oh_is_stream) X(oh_new_stream) \
  X(oh_parse) X(oh_replace_stream_data) X(oh_unparse_resolved) X(read_memory) X(set_suppress_warnings) \
  X(silence_errors) X(empty_pdf)

#define DECLARE(name) __typeof__(qpdf_##name) *name;
static struct { EACH_FUNCTION(DECLARE) } qpdf;

static pthread_once_t once = PTHREAD_ONCE_INIT;
static char library_name[32];
static bool is_loaded;

struct snap_pdf {
  qpdf_data document;
  unsigned char *returned;
  char bytes[];
};

static void load(void) {
  // Version 11 is libqpdf.so.29, and each major version adds one.
  snprintf(library_name, sizeof library_name, "libqpdf.so.%d", QPDF_MAJOR_VERSION + 18);
  void *library = dlopen(library_name, RTLD_LAZY | RTLD_LOCAL);
  if (!library) return;
#define FIND(name) if (!(qpdf.name = dlsym(library, "qpdf_" #name))) return;
  EACH_FUNCTION(FIND)
  is_loaded = true;
}

const char *snap_pdf_library_name(void) {
  pthread_once(&once, load);
  return library_name;
}

const char *snap_pdf_library_version(void) {
  pthread_once(&once, load);
  return is_loaded ? qpdf.get_qpdf_version() : NULL;
}

snap_pdf *snap_pdf_open(const uint8_t *bytes, size_t count) {
  snap_pdf *pdf = snap_pdf_library_version() ? calloc(1, sizeof *pdf + count + 1) : NULL;
  if (!pdf) return NULL;
  if (count) memcpy(pdf->bytes, bytes, count);
  pdf->document = qpdf.init();
  qpdf.silence_errors(pdf->document);
  qpdf.set_suppress_warnings(pdf->document, true);
  qpdf.read_memory(pdf->document, "", pdf->bytes, count, NULL);
  return pdf;
}

void snap_pdf_close(snap_pdf *pdf) {
  // qpdf prints an error that nobody has taken.
  snap_pdf_take_error(pdf);
  qpdf.cleanup(&pdf->document);
  free(pdf->returned);
  free(pdf);
}

bool snap_pdf_is_encrypted(snap_pdf *pdf) { return qpdf.is_encrypted(pdf->document); }

const char *snap_pdf_take_error(snap_pdf *pdf) {
  if (!qpdf.has_error(pdf->document)) return NULL;
  return qpdf.get_error_message_detail(pdf->document, qpdf.get_error(pdf->document));
}

static qpdf_oh find(snap_pdf *pdf, int number, int generation) {
  return number ? qpdf.get_object_by_id(pdf->document, number, generation) : qpdf.get_trailer(pdf->document);
}

const char *snap_pdf_object(snap_pdf *pdf, int number, int generation, bool *is_stream) {
  qpdf_oh object = find(pdf, number, generation);
  *is_stream = qpdf.oh_is_stream(pdf->document, object);
  return qpdf.oh_unparse_resolved(pdf->document, *is_stream ? qpdf.oh_get_dict(pdf->document, object) : object);
}

static const uint8_t *read_stream(snap_pdf *pdf, qpdf_data document, qpdf_oh stream,
                                  enum qpdf_stream_decode_level_e level, size_t *count) {
  free(pdf->returned);
  pdf->returned = NULL;
  QPDF_BOOL is_decoded = false;
  QPDF_ERROR_CODE status = qpdf.oh_get_stream_data(document, stream, level, &is_decoded, &pdf->returned, count);
  if (status & QPDF_ERRORS || (level != qpdf_dl_none && !is_decoded)) return NULL;
  return pdf->returned ? pdf->returned : (const uint8_t *)"";
}

const uint8_t *snap_pdf_stored_bytes(snap_pdf *pdf, int number, int generation, size_t *count) {
  snap_pdf_take_error(pdf);
  return read_stream(pdf, pdf->document, find(pdf, number, generation), qpdf_dl_none, count);
}

const uint8_t *snap_pdf_decode(snap_pdf *pdf, const char *filter, const char *parameters, const uint8_t *bytes,
                               size_t *count) {
  // A document of its own, since a damaged one may have no number left for a new object.
  qpdf_data document = qpdf.init();
  qpdf.silence_errors(document);
  qpdf.set_suppress_warnings(document, true);
  qpdf.empty_pdf(document);
  qpdf_oh stream = qpdf.oh_new_stream(document);
  qpdf.oh_replace_stream_data(document, stream, bytes, *count, qpdf.oh_parse(document, filter),
                              qpdf.oh_parse(document, parameters));
  const uint8_t *decoded = read_stream(pdf, document, stream, qpdf_dl_specialized, count);
  qpdf.get_error(document);
  qpdf.cleanup(&document);
  return decoded;
}
