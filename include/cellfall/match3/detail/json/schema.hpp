// The JSON Schema of levels and books, put together from the keys that their `describe`s list.
#pragma once

#include <cellfall/match3/detail/json/level.hpp>

#include <concepts>
#include <string>

namespace cellfall { inline namespace CELLFALL_ABI { namespace match3::detail::json {

template <std::copyable... Named>
node definitions_of() {
    node all;
    ((all[std::string(schema_name<Named>)] = schema_of_keys<Named>()), ...);
    return all;
}

/// In draft 7, which editors support best.
inline node schema_of_files() {
    node schema = either(form<level>::schema(), form<rule_book>::schema());
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    schema["title"] = "A cellfall Match-3 level or rule book";
    schema["definitions"] = definitions_of<level, rule_book, effect_step>();
    return schema;
}

}}} // namespace cellfall::CELLFALL_ABI::match3::detail::json
