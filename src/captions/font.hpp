#pragma once

#include <memory>
#include <vector>

#include "core/files.hpp"

struct hb_font_t;

namespace depthline {

/// One face of a TrueType or OpenType file. Lengths are in ems.
class Font {
 public:
  /// Any other file is an InputError.
  Font(Path path, int index);

  const Path& path() const { return path_; }

  /// The name that libass finds this face by.
  std::string name() const;

  /// As its makers wrote it, such as "Version 2.004". May be empty.
  std::string version() const;

  /// The whole file, as libass needs it.
  std::string bytes() const;

  /// libass takes the sum of these two as the font's size.
  double ascent() const;
  double descent() const;

  bool covers(std::u32string_view character) const;

  /// For each byte of `text`, how far the glyphs that start there advance the pen.
  std::vector<double> advances(std::string_view text) const;

 private:
  double inEms(int units) const;

  Path path_;
  std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> font_;
};

}  // namespace depthline
