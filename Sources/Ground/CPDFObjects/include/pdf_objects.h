// The objects of a PDF file, through qpdf. Loading it and its cryptography libraries takes 4 ms, so it is loaded when
// the first PDF is opened, not when the process starts.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct snap_pdf snap_pdf;

/// The name of the library's file.
const char *_Nonnull snap_pdf_library_name(void);
/// Null if the library cannot be loaded.
const char *_Nullable snap_pdf_library_version(void);

/// Null if the library cannot be loaded. The bytes are copied. Call `snap_pdf_take_error` next.
snap_pdf *_Nullable snap_pdf_open(const uint8_t *_Nullable bytes, size_t count);
void snap_pdf_close(snap_pdf *_Nonnull pdf);
bool snap_pdf_is_encrypted(snap_pdf *_Nonnull pdf);

// What the rest return is valid until the next call.

/// Why the last call failed; null if it did not.
const char *_Nullable snap_pdf_take_error(snap_pdf *_Nonnull pdf);

/// An object in PDF's own syntax, or the dictionary of a stream. Object 0 stands for the trailer.
const char *_Nonnull snap_pdf_object(snap_pdf *_Nonnull pdf, int number, int generation, bool *_Nonnull is_stream);

/// A stream's bytes with its filters still applied.
const uint8_t *_Nullable snap_pdf_stored_bytes(snap_pdf *_Nonnull pdf, int number, int generation,
                                               size_t *_Nonnull count);

/// Undoes one filter, whose name and parameters are in PDF's own syntax. Null if that fails.
const uint8_t *_Nullable snap_pdf_decode(snap_pdf *_Nonnull pdf, const char *_Nonnull filter,
                                         const char *_Nonnull parameters, const uint8_t *_Nullable bytes,
                                         size_t *_Nonnull count);
