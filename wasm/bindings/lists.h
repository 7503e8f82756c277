#pragma once

// Lets std::vector cross the boundary by value: numbers as typed arrays, the rest as arrays.
// JavaScript gets copies, so it has nothing to free and no view that memory growth invalidates.
// Each vector type is named once for the generated declarations, with register_type.

#include <emscripten/bind.h>

#include <type_traits>
#include <vector>

#include "pack/bytes.h"

template <typename T>
struct emscripten::internal::BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& list) {
    if constexpr (std::is_arithmetic_v<T>) {
      const val view(typed_memory_view(list.size(), list.data()));
      return BindingType<val>::toWireType(view.call<val>("slice"));
    } else {
      val array = val::array();
      for (const T& item : list) array.call<void>("push", item);
      return BindingType<val>::toWireType(array);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val array = BindingType<val>::fromWireType(wire);
    if constexpr (std::is_same_v<T, uint8_t>) {
      relata::Bytes bytes = relata::zeroBytes(array["length"].as<size_t>());
      val(typed_memory_view(bytes.size(), bytes.data())).call<void>("set", array);
      return bytes;
    } else if constexpr (std::is_arithmetic_v<T>) {
      return convertJSArrayToNumberVector<T>(array);
    } else {
      return vecFromJSArray<T>(array);
    }
  }
};
