#include "captions/typesetter.hpp"

#include <ass/ass.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>

#include "captions/unicode.hpp"
#include "core/error.hpp"

namespace depthline {
namespace {

// In ems.
constexpr float linePitch = 1.36F;
constexpr float firstBaseline = 1.04F;

/// One coat of the text: the letters, grown by a border and blurred, both in ems.
struct Coat {
  float border;
  float blur;
  float strength;
};
/// A wide shadow calms the lines behind the text, and a close one gives the letters an edge.
constexpr std::array<Coat, 2> shadows{{{0.3F, 0.36F, 0.9F}, {0.05F, 0.07F, 0.9F}}};
constexpr Coat letters{0, 0, 1};

template <class Object>
Object* made(Object* object) {
  if (object == nullptr) throw MachineError("cannot start libass");
  return object;
}

/// The frame as libass's scripts measure it, in whole numbers.
ivec2 scriptSize(ivec2 frame) { return glm::max(ivec2(glm::round(referenceSize(frame))), 1); }

std::string escaped(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '{' || letter == '}') result += '\\';
    result += letter;
    if (letter == '\\') result += wordJoiner;
  }
  return result;
}

/// An ASS script of one coat of a block. Every line is placed by itself, because libass would space them by the
/// tallest font in each, and wrap them by their rounded sizes.
class Script {
 public:
  Script(ASS_Library* library, ivec2 frame, const TextBlock& block, const Coat& coat)
      : track_(made(ass_new_track(library)), ass_free_track), lettering_(block.lettering), coat_(coat) {
    const ivec2 size = scriptSize(frame);
    track_->PlayResX = size.x;
    track_->PlayResY = size.y;
    track_->ScaledBorderAndShadow = track_->Kerning = 1;
    track_->WrapStyle = 2;
    vec2 pen(block.anchor.x * static_cast<float>(size.x) / referenceSize(frame).x, block.anchor.y);
    for (const TextLine& line : block.lines) {
      if (!line.runs.empty()) addLine(line, pen);
      pen.y += linePitch * lettering_.size;
    }
  }

  ASS_Track* track() const { return track_.get(); }

 private:
  void addLine(const TextLine& line, vec2 baseline) {
    std::string text;
    double descent = 0;
    int style = 0;
    for (const TextRun& run : line.runs) {
      const char* direction = !text.empty() ? "" : line.rightToLeft ? "\u200f" : "\u200e";
      style = addStyle(run);
      text += fmt::format("{{\\r{}}}{}{}", track_->styles[style].Name, direction, escaped(run.text));
      descent = std::max(descent, run.font->descent() * lettering_.size);
    }
    const int index = ass_alloc_event(track_.get());
    if (index < 0) throw std::bad_alloc();
    ASS_Event& event = track_->events[index];
    event.Duration = 1;
    event.ReadOrder = index;
    event.Style = style;
    event.Text = strdup(fmt::format("{{\\pos({:.3f},{:.3f})}}{}", baseline.x, baseline.y + descent, text).c_str());
  }

  int addStyle(const TextRun& run) {
    const int index = ass_alloc_style(track_.get());
    if (index < 0) throw std::bad_alloc();
    ASS_Style& style = track_->styles[index];
    style.Name = strdup(fmt::format("run{}", index).c_str());
    style.FontName = strdup(run.font->name().c_str());
    style.FontSize = lettering_.size * (run.font->ascent() + run.font->descent());
    style.Bold = (run.emphasis & Bold) != 0 ? 1 : 0;
    style.Italic = (run.emphasis & Italic) != 0 ? 1 : 0;
    style.Underline = (run.emphasis & Underline) != 0 ? 1 : 0;
    style.ScaleX = style.ScaleY = 1;
    style.BorderStyle = 1;
    style.Outline = coat_.border * lettering_.size;
    style.Blur = coat_.blur * lettering_.size;
    style.Alignment = VALIGN_SUB | (HALIGN_LEFT + static_cast<int>(2 * lettering_.place.side.x));
    style.Encoding = -1;  // Takes the direction from the text, and orders the line as a whole
    return index;
  }

  std::unique_ptr<ASS_Track, void (*)(ASS_Track*)> track_;
  const Lettering& lettering_;
  Coat coat_;
};

Sprite emptySpriteAround(const ASS_Image* images) {
  ivec2 low(INT_MAX);
  ivec2 high(0);
  for (const ASS_Image* image = images; image != nullptr; image = image->next) {
    low = glm::min(low, {image->dst_x, image->dst_y});
    high = glm::max(high, {image->dst_x + image->w, image->dst_y + image->h});
  }
  if (images == nullptr) return {};
  return {low, high - low, std::vector<uint8_t>(size_t{4} * (high.x - low.x) * (high.y - low.y))};
}

/// The greatest coverage at each pixel of the sprite, so that shadows don't darken where those of two lines meet.
std::vector<uint8_t> coverageOf(const ASS_Image* images, const Sprite& sprite) {
  std::vector<uint8_t> coverage(sprite.rgba.size() / 4);
  for (const ASS_Image* image = images; image != nullptr; image = image->next) {
    const ivec2 offset = ivec2(image->dst_x, image->dst_y) - sprite.origin;
    const ivec2 first = glm::max(-offset, 0);
    const ivec2 end = glm::min(ivec2(image->w, image->h), sprite.size - offset);
    for (ptrdiff_t y = first.y; y < end.y; ++y) {
      for (int x = first.x; x < end.x; ++x) {
        uint8_t& covered = coverage[(y + offset.y) * sprite.size.x + x + offset.x];
        covered = std::max(covered, image->bitmap[y * image->stride + x]);
      }
    }
  }
  return coverage;
}

void paint(Sprite& sprite, const std::vector<uint8_t>& coverage, vec3 color, float strength) {
  const ivec4 paint(glm::round(vec4(color, 1) * 255.0F));
  const auto scale = static_cast<int>(strength * 256);
  for (size_t i = 0; i < coverage.size(); ++i) {
    const int alpha = coverage[i] * scale >> 8;
    if (alpha == 0) continue;
    uint8_t* pixel = &sprite.rgba[4 * i];
    for (int c = 0; c < 4; ++c) pixel[c] = (paint[c] * alpha + pixel[c] * (255 - alpha) + 127) / 255;
  }
}

}  // namespace

float Lettering::lineWidth(ivec2 frame) const {
  const float room = referenceSize(frame).x - 2 * place.margin;
  if (room < 2 * size) {
    throw InputError(
        "a margin of {} leaves no room for letters of size {} in a frame {:.0f} wide at 1080 high; "
        "make either smaller",
        place.margin, size, referenceSize(frame).x);
  }
  return std::min(room / size, longestLine);
}

Typesetter::Typesetter(ivec2 frame)
    : frame_(frame), library_(made(ass_library_init()), ass_library_done), renderer_(nullptr, ass_renderer_done) {
  if (int64_t{frame.x} * frame.y > INT_MAX) {
    throw InputError("text can't be drawn in a frame of {}x{}; up to {} pixels would do", frame.x, frame.y, INT_MAX);
  }
  ass_set_message_cb(
      library_.get(), [](int, const char*, va_list, void*) {}, nullptr);
  renderer_.reset(made(ass_renderer_init(library_.get())));
  ass_set_frame_size(renderer_.get(), frame.x, frame.y);
  ass_set_storage_size(renderer_.get(), scriptSize(frame).x, scriptSize(frame).y);
  ass_set_pixel_aspect(renderer_.get(), 1);
  ass_set_hinting(renderer_.get(), ASS_HINTING_NONE);
  // Each caption is drawn once, so its bitmaps are not worth keeping.
  ass_set_cache_limits(renderer_.get(), 0, 4);
  // libass gets the very files that the text was measured with, and looks for no others.
  ass_set_fonts(renderer_.get(), nullptr, nullptr, ASS_FONTPROVIDER_NONE, nullptr, 0);
}

TextBlock Typesetter::layOut(const StyledText& text, const Lettering& lettering) {
  requireUtf8(text.text);
  const auto pickFont = [&](std::u32string_view character, uint8_t emphasis) -> const Font& {
    const Font& chosen =
        lettering.fontFile.empty() ? fonts_.named(lettering.font, emphasis) : fonts_.inFile(lettering.fontFile);
    return chosen.covers(character) ? chosen : fonts_.covering(character, emphasis);
  };
  TextBlock block{lettering, wrap(text, lettering.lineWidth(frame_), pickFont)};

  const Place& place = lettering.place;
  const vec2 frame = referenceSize(frame_);
  const double widest = std::ranges::max_element(block.lines, {}, &TextLine::width)->width;
  const vec2 box = vec2(widest, linePitch * static_cast<float>(block.lines.size())) * lettering.size;
  if (box.y > frame.y - (place.centre ? 0 : place.margin)) {
    throw InputError("{} lines of size {} are too tall for the frame; make the text or its size smaller",
                     block.lines.size(), lettering.size);
  }
  const vec2 corner = glm::clamp(place.cornerOf(box, frame), vec2(0), frame - box);
  block.anchor = corner + vec2(place.side.x * box.x, firstBaseline * lettering.size);

  for (const TextLine& line : block.lines) {
    for (const TextRun& run : line.runs) {
      if (!loaded_.insert(run.font->path()).second) continue;
      const std::string bytes = run.font->bytes();
      ass_add_font(library_.get(), run.font->path().c_str(), bytes.data(), static_cast<int>(bytes.size()));
    }
  }
  return block;
}

Sprite Typesetter::draw(const TextBlock& block) {
  Sprite sprite;
  const auto apply = [&](const Coat& coat, vec3 color, float strength) {
    const Script script(library_.get(), frame_, block, coat);
    const ASS_Image* images = ass_render_frame(renderer_.get(), script.track(), 0, nullptr);
    // The first coat is the widest.
    if (sprite.rgba.empty()) sprite = emptySpriteAround(images);
    paint(sprite, coverageOf(images, sprite), color, strength * coat.strength);
  };
  if (block.lettering.shadow > 0) {
    for (const Coat& shadow : shadows) apply(shadow, vec3(0), block.lettering.shadow);
  }
  apply(letters, block.lettering.color, 1);
  return sprite;
}

std::string Typesetter::version() {
  // libass writes 0.17.1 as 0x01701000.
  const int ass = ass_library_version();
  return fmt::format("libass {:x}.{:x}.{:x}, HarfBuzz {}", ass >> 28, ass >> 20 & 0xFF, ass >> 12 & 0xFF,
                     hb_version_string());
}

}  // namespace depthline
