#include "media/png_writer.hpp"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <cassert>

namespace depthline {
namespace {

/// Rows are filtered and deflated in pieces of about this many bytes, which stay in the cache.
constexpr size_t pieceSize = size_t{256} * 1024;

void appendBigEndian(std::vector<uint8_t>& bytes, uint32_t value) {
  for (const int shift : {24, 16, 8, 0}) bytes.push_back(value >> shift);
}

/// PNG's Sub filter. Lines run along the rows, so it leaves smaller files than the other four, and it is the fastest.
void filterRow(const uint8_t* __restrict row, size_t size, size_t pixelSize, uint8_t* __restrict out) {
  constexpr uint8_t sub = 1;
  *out++ = sub;
  std::copy_n(row, pixelSize, out);
  for (size_t i = pixelSize; i < size; ++i) out[i] = row[i] - row[i - pixelSize];
}

}  // namespace

PngWriter::PngWriter(const Path& path, PixelFormat format, int width, int height)
    : file_(path),
      format_(format),
      width_(width),
      rowsLeft_(height),
      stream_(std::make_unique<isal_zstream>()),
      workspace_(ISAL_DEF_LVL1_DEFAULT),
      deflated_(pieceSize) {
  assert(!layoutOf(format).yuv() && !layoutOf(format).reversed && width > 0 && height > 0);
  isal_deflate_init(stream_.get());
  stream_->gzip_flag = IGZIP_ZLIB;
  // Level 0 gives files a sixth larger in the same time; level 3 takes three times as long to save a fiftieth.
  stream_->level = 1;
  stream_->level_buf = workspace_.data();
  stream_->level_buf_size = workspace_.size();
  writeHeader(height);
}

PngWriter::~PngWriter() = default;

void PngWriter::writeHeader(int height) {
  file_.write("\x89PNG\r\n\x1a\n");
  std::vector<uint8_t> header;
  appendBigEndian(header, width_);
  appendBigEndian(header, height);
  const PixelLayout layout = layoutOf(format_);
  constexpr int colourTypes[] = {0, 4, 2, 6};
  for (const int field : std::array<int, 5>{layout.bits, colourTypes[layout.channels - 1]}) header.push_back(field);
  writeChunk("IHDR", header);
  constexpr uint8_t perceptualIntent[] = {0};
  if (format_ != PixelFormat::Grey16) writeChunk("sRGB", perceptualIntent);
}

void PngWriter::addText(std::string_view keyword, std::string_view text) {
  // The zeros end the keyword, and say that there is no compression, language or translated keyword.
  const std::string data = std::string(keyword).append(5, '\0').append(text);
  writeChunk("iTXt", {reinterpret_cast<const uint8_t*>(data.data()), data.size()});
}

void PngWriter::write(const Picture& band) {
  const size_t pixelSize = bytesPerPixel(format_);
  const size_t rowSize = pixelSize * width_;
  assert(band.format == format_ && band.width == width_ && band.height > 0 && band.height <= rowsLeft_);
  assert(band.bytes.size() >= band.stride * (band.height - 1) + rowSize);
  const int pieceRows = static_cast<int>(pieceSize / rowSize) + 1;
  for (int top = 0; top < band.height; top += pieceRows) {
    const int rows = std::min(pieceRows, band.height - top);
    filtered_.resize(rows * (rowSize + 1));
    for (int y = 0; y < rows; ++y) {
      filterRow(&band.bytes[(top + y) * band.stride], rowSize, pixelSize, &filtered_[y * (rowSize + 1)]);
    }
    rowsLeft_ -= rows;
    deflate(filtered_);
  }
}

void PngWriter::deflate(std::span<uint8_t> rows) {
  stream_->next_in = rows.data();
  stream_->avail_in = rows.size();
  stream_->end_of_stream = complete();
  while (complete() ? stream_->internal_state.state != ZSTATE_END : stream_->avail_in > 0) {
    stream_->next_out = deflated_.data();
    stream_->avail_out = deflated_.size();
    [[maybe_unused]] const int status = isal_deflate(stream_.get());
    assert(status == COMP_OK);
    const size_t size = deflated_.size() - stream_->avail_out;
    if (size > 0) writeChunk("IDAT", {deflated_.data(), size});
  }
}

void PngWriter::writeChunk(std::string_view type, std::span<const uint8_t> data) {
  constexpr size_t lengthSize = 4;
  std::vector<uint8_t> chunk;
  chunk.reserve(data.size() + 3 * lengthSize);
  appendBigEndian(chunk, data.size());
  for (const char letter : type) chunk.push_back(letter);
  chunk.insert(chunk.end(), data.begin(), data.end());
  appendBigEndian(chunk, crc32_gzip_refl(0, chunk.data() + lengthSize, chunk.size() - lengthSize));
  file_.write({reinterpret_cast<const char*>(chunk.data()), chunk.size()});
}

void PngWriter::commit() {
  assert(complete());
  writeChunk("IEND", {});
  file_.commit();
}

}  // namespace depthline
