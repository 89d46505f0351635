#pragma once

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
}

#include <memory>
#include <new>
#include <string>

#include "core/files.hpp"

namespace depthline::libav {

/// Calls one of libav's functions that free an object through the address of its pointer.
template <auto release>
struct Releaser {
  template <class Object>
  void operator()(Object* object) const {
    release(&object);
  }
};

template <class Object, auto release>
using Owner = std::unique_ptr<Object, Releaser<release>>;

using Codec = Owner<AVCodecContext, avcodec_free_context>;
using Frame = Owner<AVFrame, av_frame_free>;
using Packet = Owner<AVPacket, av_packet_free>;
using File = Owner<AVIOContext, avio_closep>;

template <class Object>
Object* allocated(Object* object) {
  if (object == nullptr) throw std::bad_alloc();
  return object;
}

/// Keeps libav's log off stderr from now on, and forgets what it has logged on this thread.
void resetLog();

/// The warnings and errors that libav has logged on this thread since `resetLog`, on one line.
std::string logged();

/// What a negative status means, with what was logged.
std::string describe(int status);

/// Throws a MachineError that starts with `failure` if `status` is negative.
void check(int status, std::string_view failure);

/// Names a local file in such a way that no part of its name can be taken for a protocol.
std::string fileUrl(const Path& path);

/// Opens a local file, and returns libav's status.
int openFile(File& file, const Path& path, int flags);

}  // namespace depthline::libav
