#include "batch/workers.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <memory>
#include <utility>

#include "core/error.hpp"

namespace depthline {
namespace {

using Clock = std::chrono::steady_clock;

/// The first byte of a reply. A null ends it.
enum Outcome : char { Done = 'd', Refused = 'r', Broken = 'b' };

std::string replyTo(const WorkOrder& order, int worker, size_t task) {
  const auto reply = [](Outcome outcome, const char* words) { return std::string(1, outcome) + words + '\0'; };
  try {
    return reply(Done, order.perform(worker, task).c_str());
  } catch (const InputError& error) {
    return reply(Refused, error.what());
  } catch (const std::bad_alloc&) {
    return reply(Broken, "out of memory");
  } catch (const std::exception& error) {
    return reply(Broken, error.what());
  }
}

[[noreturn]] void serve(const WorkOrder& order, int worker, int socket, pid_t parent) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // A terminal sends these to all of us, and the parent decides.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGHUP, SIG_IGN);
  std::signal(SIGTERM, SIG_DFL);
  for (size_t task = 0; getppid() == parent && recv(socket, &task, sizeof task, MSG_WAITALL) == sizeof task;) {
    const std::string reply = replyTo(order, worker, task);
    if (send(socket, reply.data(), reply.size(), MSG_NOSIGNAL) != std::ssize(reply)) break;
  }
  _exit(0);  // The parent's destructors and buffers are not ours
}

/// One process, and the task that it is doing.
class Worker {
 public:
  Worker(const WorkOrder& order, int number) : order_(order) {
    std::array<int, 2> ends{};
    const pid_t parent = getpid();
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0 || (process_ = fork()) < 0) {
      throw MachineError("cannot start a worker: {}; try fewer --jobs", std::strerror(errno));
    }
    close(ends[process_ == 0 ? 0 : 1]);
    if (process_ == 0) serve(order, number, ends[1], parent);
    socket_ = ends[0];
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    if (alive()) stop();
    close(socket_);
  }

  bool alive() const { return process_ > 0; }
  bool busy() const { return task_.has_value(); }
  int socket() const { return socket_; }

  void begin(size_t task) {
    task_ = task;
    begun_ = Clock::now();
    // If the worker has died, `attend` finds out.
    send(socket_, &task, sizeof task, MSG_NOSIGNAL);
    order_.started(task, process_);
  }

  /// Ends the task if it has been answered, has crashed or is late. It never waits for it.
  void attend() {
    std::array<char, 4096> bytes{};
    ssize_t count = 0;
    while ((count = recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT)) > 0) reply_.append(bytes.data(), count);
    const bool closed = count == 0 || (errno != EAGAIN && errno != EINTR);
    if (reply_.ends_with('\0')) {
      const std::string reply = std::exchange(reply_, {});
      if (reply[0] == Broken) stop();
      end(reply[0] == Done, reply.substr(1, reply.size() - 2));
    } else if (closed) {
      const int status = stop();
      end(false, WIFSIGNALED(status) ? fmt::format("its worker crashed: {}", strsignal(WTERMSIG(status)))
                                     : fmt::format("its worker stopped with status {}", WEXITSTATUS(status)));
    } else if (order_.timeout && seconds() > *order_.timeout) {
      stop();
      end(false, fmt::format("it took longer than --timeout, {} s", *order_.timeout));
    }
  }

 private:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - begun_).count(); }

  void end(bool succeeded, const std::string& words) {
    if (!succeeded) order_.poll();
    const size_t task = std::exchange(task_, std::nullopt).value_or(0);
    (succeeded ? order_.done : order_.failed)(task, words, seconds());
  }

  /// Returns the status that it ended with.
  int stop() {
    int status = 0;
    kill(process_, SIGKILL);
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) continue;
    process_ = 0;
    return status;
  }

  const WorkOrder& order_;
  pid_t process_ = 0;
  int socket_ = -1;
  std::optional<size_t> task_;
  Clock::time_point begun_;
  std::string reply_;
};

}  // namespace

void runInWorkers(const WorkOrder& order) {
  constexpr int pollMilliseconds = 50;
  std::vector<std::unique_ptr<Worker>> workers(order.workers);
  for (size_t next = 0;;) {
    order.poll();
    std::vector<pollfd> waiting;
    for (int number = 0; number < order.workers; ++number) {
      std::unique_ptr<Worker>& worker = workers[number];
      if (worker && worker->busy()) worker->attend();
      if (worker && (!worker->alive() || (!worker->busy() && next == order.tasks))) worker.reset();
      if (!worker && next < order.tasks) worker = std::make_unique<Worker>(order, number);
      if (!worker) continue;
      if (!worker->busy()) worker->begin(next++);
      waiting.push_back({worker->socket(), POLLIN});
    }
    if (waiting.empty()) return;
    poll(waiting.data(), waiting.size(), pollMilliseconds);
  }
}

}  // namespace depthline
