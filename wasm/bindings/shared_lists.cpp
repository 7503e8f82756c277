// The lists that C++ owns, as JSON. scripts/build/core.ts writes them out for the other languages.

#include <emscripten/bind.h>

#include <string>

#include "mapping/evidence.h"
#include "models/registry.h"
#include "models/relata/relata.h"

namespace relata::bindings {
namespace {

// Writes a comma after every member; the reader drops the last.
struct Json {
  std::string text;

  Json& add(std::string_view raw) {
    text.append(raw);
    return *this;
  }
  Json& field(std::string_view name) { return add("\"").add(name).add("\":"); }
  Json& string(std::string_view value) { return add("\"").add(value).add("\","); }
  Json& flag(bool value) { return add(value ? "true," : "false,"); }
  Json& number(int value) { return add(std::to_string(value)).add(","); }

  // As in the source, "kWordCosine"; the reader makes it "wordCosine".
  template <typename Enum>
  Json& member(Enum value) {
    std::string_view names = namesOf(value);
    for (int i = 0; i < static_cast<int>(value); ++i) names.remove_prefix(names.find(' ') + 1);
    return string(names.substr(0, names.find(',')));
  }
  template <typename Enum>
  void members(std::string_view name) {
    field(name).add("[");
    for (int i = 0; i < kCountOf<Enum>; ++i) member(static_cast<Enum>(i));
    add("],");
  }
};

void addModel(Json& json, const Model& model) {
  json.field(model.traits.name).add("{");
  json.field("usesLinks").flag(model.traits.usesLinks);
  json.field("probabilistic").flag(model.traits.probabilistic);
  json.field("mapsBy").member(model.traits.mapsBy);
  // By whether the relation is named, then by whether options are given.
  json.field("parts").add("[");
  for (const bool named : {false, true}) {
    json.add("[");
    for (const bool choosing : {false, true}) {
      json.add("[");
      for (const Part part : model.parts(named, choosing)) json.member(part);
      json.add("],");
    }
    json.add("],");
  }
  json.add("]},");
}

std::string sharedLists() {
  Json json{"{"};
  json.members<Part>("parts");
  json.members<Group>("featureGroups");
  json.members<LinkSource>("linkSources");
  json.members<MappingFeature>("mappingFeatures");
  json.field("settledAnswers").number(Relata::kSettled);
  json.field("models").add("[");
  for (const Model* model : models()) json.string(model->traits.name);
  json.add("],").field("modelTraits").add("{");
  for (const Model* model : models()) addModel(json, *model);
  json.add("},").field("partFollows").add("{");
  for (int i = 0; i < kCountOf<Part>; ++i) {
    json.member(static_cast<Part>(i)).text.back() = ':';
    json.add("[");
    for (const std::optional<Part> earlier : fileOf(static_cast<Part>(i)).follows) {
      if (earlier) json.member(*earlier);
    }
    json.add("],");
  }
  json.add("},").field("linkKinds").add("[");
  const auto addKind = [&](const auto& kind, LinkRole role) {
    json.add("{").field("name").string(kind.name).field("inverse").string(kind.inverse);
    json.field("role").member(role).field("phrase").string(kind.phrase).add("},");
  };
  for (const LinkKind& kind : kLinkKinds) addKind(kind, kind.role);
  for (const NarrowKind& kind : kNarrowKinds) addKind(kind, kLinkKinds[kind.countsAs].role);
  json.add("],").field("wordTraits").add("{");
  json.field("inflected").number(WordInfo::kInflected).field("blocked").number(WordInfo::kBlocked);
  return json.add("}}").text;
}

}  // namespace

EMSCRIPTEN_BINDINGS(shared_lists) { emscripten::function("sharedLists", &sharedLists); }

}  // namespace relata::bindings
