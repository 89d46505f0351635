#include "captions/font.hpp"

#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <span>

#include "captions/unicode.hpp"
#include "core/error.hpp"

namespace depthline {
namespace {

template <class Object>
using Owner = std::unique_ptr<Object, void (*)(Object*)>;

bool hasTable(hb_face_t* face, const char* name) {
  const Owner<hb_blob_t> table(hb_face_reference_table(face, hb_tag_from_string(name, -1)), hb_blob_destroy);
  return hb_blob_get_length(table.get()) > 0;
}

std::string nameIn(hb_face_t* face, hb_ot_name_id_t id) {
  std::array<char, 256> name{};
  unsigned size = name.size();
  hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, name.data());
  return name.data();
}

int metric(hb_font_t* font, hb_ot_metrics_tag_t tag) {
  hb_position_t position = 0;
  hb_ot_metrics_get_position_with_fallback(font, tag, &position);
  return std::abs(position);
}

/// libass takes Windows' 16-bit character map when there is one, and so misses all that lies above U+FFFF. This
/// points that entry of a `cmap` table to the full map.
void preferFullMap(std::span<char> table) {
  using namespace std::string_view_literals;
  constexpr size_t header = 4;
  constexpr size_t entry = 8;
  if (table.size() < header) return;
  const size_t count = static_cast<uint8_t>(table[2]) * 256 + static_cast<uint8_t>(table[3]);
  char* narrow = nullptr;
  for (size_t at = header; at + entry <= std::min(table.size(), header + count * entry); at += entry) {
    const std::string_view encoding(&table[at], 4);
    if (encoding == "\0\3\0\1"sv) narrow = &table[at];
    if (encoding == "\0\3\0\12"sv && narrow != nullptr) std::copy_n(&table[at], entry, narrow);
  }
}

}  // namespace

Font::Font(Path path, int index) : path_(std::move(path)), font_(nullptr, hb_font_destroy) {
  if (std::error_code error; !std::filesystem::is_regular_file(path_, error)) {
    throw InputError("cannot read {}: {}", path_.string(), error ? error.message() : "it is not a file");
  }
  const Owner<hb_blob_t> file(hb_blob_create_from_file(path_.c_str()), hb_blob_destroy);
  const Owner<hb_face_t> face(hb_face_create(file.get(), index), hb_face_destroy);
  font_.reset(hb_font_create(face.get()));
  if (!(hasTable(face.get(), "glyf") || hasTable(face.get(), "CFF ") || hasTable(face.get(), "CFF2")) ||
      name().empty()) {
    throw InputError("{} is not a TrueType or OpenType font with outlines", path_.string());
  }
}

std::string Font::name() const {
  hb_face_t* face = hb_font_get_face(font_.get());
  return nameIn(face, hasTable(face, "glyf") ? HB_OT_NAME_ID_FULL_NAME : HB_OT_NAME_ID_POSTSCRIPT_NAME);
}

std::string Font::version() const { return nameIn(hb_font_get_face(font_.get()), HB_OT_NAME_ID_VERSION_STRING); }

std::string Font::bytes() const {
  std::string bytes = readFile(path_);
  const Owner<hb_blob_t> file(hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_WRITABLE, nullptr, nullptr),
                              hb_blob_destroy);
  for (unsigned index = 0; index < hb_face_count(file.get()); ++index) {
    const Owner<hb_face_t> face(hb_face_create(file.get(), index), hb_face_destroy);
    const Owner<hb_blob_t> table(hb_face_reference_table(face.get(), HB_TAG('c', 'm', 'a', 'p')), hb_blob_destroy);
    unsigned length = 0;
    // The table is a view of `bytes`.
    const char* start = hb_blob_get_data(table.get(), &length);
    preferFullMap({const_cast<char*>(start), length});
  }
  return bytes;
}

double Font::ascent() const { return inEms(metric(font_.get(), HB_OT_METRICS_TAG_HORIZONTAL_CLIPPING_ASCENT)); }

double Font::descent() const { return inEms(metric(font_.get(), HB_OT_METRICS_TAG_HORIZONTAL_CLIPPING_DESCENT)); }

bool Font::covers(std::u32string_view character) const {
  return std::ranges::all_of(character, [this](char32_t codePoint) {
    hb_codepoint_t glyph = 0;
    return isInvisible(codePoint) || hb_font_get_nominal_glyph(font_.get(), codePoint, &glyph) != 0;
  });
}

std::vector<double> Font::advances(std::string_view text) const {
  const Owner<hb_buffer_t> buffer(hb_buffer_create(), hb_buffer_destroy);
  hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
  hb_buffer_guess_segment_properties(buffer.get());
  hb_shape(font_.get(), buffer.get(), nullptr, 0);
  unsigned count = 0;
  const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
  const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), &count);
  std::vector<double> result(text.size());
  for (unsigned i = 0; i < count; ++i) result[glyphs[i].cluster] += inEms(positions[i].x_advance);
  return result;
}

double Font::inEms(int units) const {
  return static_cast<double>(units) / hb_face_get_upem(hb_font_get_face(font_.get()));
}

}  // namespace depthline
