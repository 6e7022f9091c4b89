/* Linked into every C and C++ program. With BANRYE_WARM set it forks once for each input,
 * before the program's own globals are constructed. In a cold run it only records the peak memory.
 * process/warm.py has the protocol. This compiles as C and as C++.
 *
 * A learner's globals may be called `read`, `open` or `close`, and would replace the library's
 * at link time. So the calls here are to names that nobody gives a variable. */
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

static char buffer[1 << 16];

static ssize_t take(int from, void *to, size_t size) {
  struct iovec span = {to, size};
  return readv(from, &span, 1);
}

static void give(int to, const void *from, size_t size) {
  struct iovec span = {(void *)from, size};
  if (writev(to, &span, 1) != (ssize_t)size) _exit(1);
}

static void copy(int from, int to, size_t size) {
  while (size > 0) {
    ssize_t got = take(from, buffer, size < sizeof buffer ? size : sizeof buffer);
    if (got <= 0) _exit(1);
    give(to, buffer, got);
    size -= got;
  }
}

static void empty(int file) {
  if (ftruncate(file, 0) != 0) _exit(1);
  lseek(file, 0, SEEK_SET);
}

/* macOS runs constructors in the order of linking, and its GCC refuses a priority. */
#ifdef __APPLE__
__attribute__((constructor))
#else
__attribute__((constructor(101)))
#endif
static void serve(int count, char **arguments) {
  if (!getenv("BANRYE_WARM")) return;
  int input = openat(AT_FDCWD, "../banrye-input", O_RDWR | O_CREAT, 0600);
  int output = openat(AT_FDCWD, "../banrye-output", O_RDWR | O_CREAT, 0600);
  int batch = openat(AT_FDCWD, "../batch", O_RDONLY);
  int replies = openat(AT_FDCWD, "../replies", O_WRONLY | O_APPEND);
  while (give(1, "\6", 1), take(0, buffer, 1) == 1) {
    lseek(batch, 0, SEEK_SET);
    uint32_t size;
    while (take(batch, &size, 4) == 4) {
      empty(input);
      empty(output);
      copy(batch, input, __builtin_bswap32(size));
      lseek(input, 0, SEEK_SET);
      if (count > 1) { /* a generator's seed goes where the worker's own argument was */
        ssize_t got = take(input, arguments[1], 30);
        arguments[1][got > 0 ? got : 0] = 0;
      }
      pid_t child = fork();
      if (child == 0) {
        dup2(input, 0);
#ifdef BANRYE_CALL /* the harness opens the output by its name */
        output = openat(AT_FDCWD, "/dev/null", O_WRONLY);
#endif
        dup2(output, 1);
        return;
      }
      int status;
      if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
      int code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
      size = lseek(output, 0, SEEK_END);
      lseek(output, 0, SEEK_SET);
      uint32_t header[] = {__builtin_bswap32(code), 0, __builtin_bswap32(size)};
      give(replies, header, sizeof header);
      copy(output, replies, size);
    }
  }
  _exit(0);
}

/* For so small a program, the peak memory that Linux reports is that of whatever started it. */
__attribute__((destructor)) static void keep_own_status(void) {
  const char *path = getenv("BANRYE_OWN_STATUS");
  ssize_t size = path ? take(openat(AT_FDCWD, "/proc/self/status", O_RDONLY), buffer, 4096) : 0;
  struct iovec span = {buffer, (size_t)size};
  if (size > 0) (void)!writev(openat(AT_FDCWD, path, O_WRONLY | O_CREAT, 0600), &span, 1);
}
