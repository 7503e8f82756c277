#include <emscripten/bind.h>

#include "bindings/lists.h"
#include "network/training.h"

EMSCRIPTEN_BINDINGS(network) {
  using relata::network::Settings;
  using relata::network::Training;
  using relata::network::World;

  emscripten::value_object<World>("FamilyWorld")
      .field("inputs", &World::inputs)
      .field("subjects", &World::subjects)
      .field("relations", &World::relations)
      .field("objects", &World::objects)
      .field("codes", &World::codes)
      .field("taught", &World::taught)
      .field("withheld", &World::withheld);

  emscripten::value_object<Settings>("FamilySettings")
      .field("representation", &Settings::representation)
      .field("integration", &Settings::integration)
      .field("rate", &Settings::rate)
      .field("range", &Settings::range)
      .field("seed", &Settings::seed)
      .field("runs", &Settings::runs);

  emscripten::class_<Training>("FamilyTraining")
      .constructor<const World&, const Settings&>()
      .function("train", &Training::train)
      .function("keep", &Training::keep)
      .function("error", &Training::error)
      .function("activations", &Training::activations)
      .function("weights", &Training::weights)
      .function("representations", &Training::representations)
      .function("clusters", &Training::clusters)
      .function("map", &Training::map);
}
