/* Visual Studio's functions, in terms of the standard ones. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define _getch() 0
#ifndef _WIN32
#define __int64 long long
#endif
#define scanf_s banrye_scanf_s
#define printf_s printf
#define sprintf_s snprintf
#define sscanf_s sscanf
#define gets_s(text, size) (fgets(text, size, stdin) ? (text[strcspn(text, "\n")] = 0, text) : 0)
#define BANRYE_THIRD(first, second, third, ...) third
#define strcpy_s(to, ...) strcpy(to, BANRYE_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0))
#define strcat_s(to, ...) strcat(to, BANRYE_THIRD(0, __VA_ARGS__, __VA_ARGS__, 0))
#define fopen_s(file, path, mode) (!(*(file) = fopen(path, mode)))
#define freopen_s(file, path, mode, stream) (!(*(file) = freopen(path, mode, stream)))

/* A buffer's size follows each %s, %c and %[, and scanf must not see it. */
static inline int scanf_s(const char *format, ...) {
  void *to[16] = {0};
  int count = 0;
  va_list arguments;
  va_start(arguments, format);
  for (const char *at = format; count < 16 && (at = strchr(at, '%')) && at[1]; at++) {
    if (*++at == '%' || *at == '*') continue;
    at += strspn(at, "0123456789hlLzI");
    to[count++] = va_arg(arguments, void *);
    if (!*at) break;
    if (strchr("sc[", *at)) (void)va_arg(arguments, unsigned);
  }
  va_end(arguments);
  return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9],
               to[10], to[11], to[12], to[13], to[14], to[15]);
}
