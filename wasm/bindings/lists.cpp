#include "bindings/lists.h"

#include <cstdint>
#include <string>

EMSCRIPTEN_BINDINGS(lists) {
  using emscripten::register_type;
  register_type<std::vector<float>>("Float32Array");
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<int>>("Int32Array");
  register_type<std::vector<uint8_t>>("Uint8Array");
  register_type<std::vector<std::string>>("string[]");
}
