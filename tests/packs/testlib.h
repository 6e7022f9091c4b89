// The part of testlib's interface that the tests use: as strict as it, and laid out like it.
#ifndef TESTLIB_STAND_IN
#define TESTLIB_STAND_IN
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#define ensuref(holds, ...) ((holds) ? (void)0 : refuse(#holds))

static void refuse(const std::string &why) {
    std::fprintf(stderr, "FAIL %s\n", why.c_str());
    std::exit(3);
}

struct InStream {
    int peek();
    void expect(int wanted, const char *what);
    std::string readToken();
    int readInt(int low, int high, const std::string &name = "");
    std::vector<int> readInts(int count, int low, int high, const std::string &name = "");
    char readSpace();
    void readEoln();
    void readEof();
};

InStream inf;
bool has_read_eof = false;

int InStream::peek() {
    return std::ungetc(std::getchar(), stdin);
}

void InStream::expect(int wanted, const char *what) {
    if (std::getchar() != wanted) refuse(std::string("expected ") + what);
}

std::string InStream::readToken() {
    std::string token;
    while (peek() > ' ') token += (char)std::getchar();
    if (token.empty()) refuse("expected a token");
    return token;
}

int InStream::readInt(int low, int high, const std::string &name) {
    std::string token = readToken();
    long long value = std::atoll(token.c_str());
    if (std::to_string(value) != token || value < low || value > high) refuse(name + " is out of range");
    return (int)value;
}

std::vector<int> InStream::readInts(int count, int low, int high, const std::string &name) {
    std::vector<int> values;
    for (int index = 0; index < count; index++) {
        if (index) readSpace();
        values.push_back(readInt(low, high, name));
    }
    return values;
}

char InStream::readSpace() {
    return expect(' ', "a space"), ' ';
}

void InStream::readEoln() {
#if defined(_WIN32) && !defined(FOR_LINUX)
    expect('\r', "CR");
#endif
    expect('\n', "the end of the line");
}

void InStream::readEof() {
    expect(EOF, "the end of the input");
    has_read_eof = true;
}

struct Guard {
    ~Guard() {
        if (is_validator && !has_read_eof) std::_Exit(3);
    }
    bool is_validator;
} guard;

void registerValidation(int, char *[]) {
    guard.is_validator = true;
#ifdef _WIN32
    _setmode(0, _O_BINARY);
#endif
}
#endif
