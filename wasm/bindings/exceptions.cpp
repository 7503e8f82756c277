#include <emscripten/bind.h>

#include <exception>
#include <new>
#include <string>

namespace {

// JavaScript cannot read a C++ exception, so it hands one back to be caught, read and freed.
std::string exceptionMessage(const emscripten::val& thrown) {
  try {
    thrown.throw_();
  } catch (const std::bad_alloc&) {
    return "There is not enough memory for this.";
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace

EMSCRIPTEN_BINDINGS(exceptions) { emscripten::function("exceptionMessage", &exceptionMessage); }
