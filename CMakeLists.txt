cmake_minimum_required(VERSION 3.25)
project(relata CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(RELATA_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(RELATA_FUZZ "Build the libFuzzer programs" OFF)

find_path(EIGEN_INCLUDE Eigen/Core PATH_SUFFIXES eigen3 REQUIRED NO_CMAKE_FIND_ROOT_PATH)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -msse4.1 -mbulk-memory -fwasm-exceptions)
  add_link_options(-mbulk-memory -fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-msse4.1)
endif()
if(RELATA_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# One library for each folder of wasm/. The arguments are the only folders it may depend on.
function(relata_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS wasm/${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC wasm)
  target_include_directories(${name} SYSTEM PUBLIC ${EIGEN_INCLUDE})
  target_compile_definitions(${name} PUBLIC EIGEN_NO_IO EIGEN_ARCH_DEFAULT_NUMBER_OF_REGISTERS=16)
  target_compile_options(${name} PRIVATE -Wall -Wextra -Werror=switch)
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

relata_library(common)
relata_library(pack common)
relata_library(lexicon pack)
relata_library(relations lexicon)
relata_library(models relations)
relata_library(mapping models)
relata_library(network common)

if(EMSCRIPTEN)
  # The module loads before the first answer, so files that spend their time elsewhere are built
  # for size.
  file(GLOB_RECURSE cold wasm/models/*.cpp wasm/mapping/*.cpp wasm/relations/*.cpp
    wasm/lexicon/clustering.cpp wasm/lexicon/links.cpp wasm/lexicon/shard.cpp)
  list(FILTER cold EXCLUDE REGEX "(relata/(comparison|evidence|layers|pair_network|scorer|training)|search|pair_features|many_probabilities).cpp$")
  set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Os)

  file(GLOB bindings CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  add_executable(relata ${bindings})
  set_target_properties(relata PROPERTIES SUFFIX .mjs)
  target_compile_options(relata PRIVATE -Oz)
  target_link_libraries(relata PRIVATE mapping network embind)
  # The caller supplies the module's bytes, so the same glue runs in pages, workers and Node.
  # Engines allocate registers worse in large functions, so loops are not inlined into callers.
  # STRICT exports no heap views, which --emit-tsd could only describe with an older tsc.
  target_link_options(relata PRIVATE
    -sSTRICT --no-entry -sENVIRONMENT=web -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sWASM_BIGINT -sINCOMING_MODULE_JS_API=instantiateWasm
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
    -sEXPORTED_FUNCTIONS=_emscripten_stack_get_current,__emscripten_stack_restore
    --js-library=${PROJECT_SOURCE_DIR}/wasm/bindings/assert.js --emit-tsd=relata.d.mts)
endif()

add_subdirectory(tests/core EXCLUDE_FROM_ALL)
if(RELATA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
