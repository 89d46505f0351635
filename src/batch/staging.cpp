#include "batch/staging.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstring>
#include <vector>

#include "core/error.hpp"
#include "core/folders.hpp"

namespace depthline {
namespace {

/// For writing, as NFS needs for an exclusive lock.
int openLock(const Path& folder) { return open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666); }

/// Where files cannot be locked, every run counts as going.
void removeIfDead(const Path& run) {
  const int lock = openLock(run);
  if (lock < 0) return;
  const bool dead = flock(lock, LOCK_EX | LOCK_NB) == 0;
  close(lock);
  std::error_code ignored;
  if (dead) std::filesystem::remove_all(run, ignored);
}

}  // namespace

Staging::Staging(Path outputFolder) : folder_(std::move(outputFolder)) {
  const Path own = folder_ / ".depthline";
  path_ = own / "work" / uniqueName();
  makeFolder(path_.parent_path());

  // One run at a time, or another could clear this one's folder before it is locked.
  const int turn = openLock(own);
  if (turn < 0) throw MachineError("cannot write in {}: {}", own.string(), std::strerror(errno));
  flock(turn, LOCK_EX);
  std::error_code ignored;
  for (const auto& run : std::filesystem::directory_iterator(path_.parent_path(), ignored)) {
    if (!run.is_symlink(ignored)) removeIfDead(run.path());
  }
  std::filesystem::create_directory(path_, ignored);
  lock_ = openLock(path_);
  const int error = errno;
  flock(lock_, LOCK_EX);
  close(turn);
  if (lock_ < 0) throw MachineError("cannot write in {}: {}", path_.string(), std::strerror(error));
}

Staging::~Staging() {
  close(lock_);
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Staging::publish(const Path& file, const Path& name) const {
  const Path target = folder_ / name;
  makeFolder(target.parent_path());
  if (rename(file.c_str(), target.c_str()) != 0) {
    throw MachineError("cannot write {}: {}", target.string(), std::strerror(errno));
  }
}

void Staging::write(const Path& name, std::string_view bytes) const {
  const Path file = path_ / fmt::format("file-{}", getpid());
  writeFile(file, bytes);
  publish(file, name);
}

}  // namespace depthline
