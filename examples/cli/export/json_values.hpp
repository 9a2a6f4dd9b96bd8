#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>

namespace tool {

using Json = nlohmann::ordered_json;

inline void add_members(Json::object_t& /*members*/) {}

template <class Value, class... Rest>
void add_members(Json::object_t& members, const char* name, Value&& value, Rest&&... rest) {
    members.emplace_back(name, std::forward<Value>(value));
    add_members(members, std::forward<Rest>(rest)...);
}

/// Names and values in turn. Braces would first build an array for each pair.
template <class... Parts>
Json object(Parts&&... parts) {
    Json::object_t members;
    members.reserve(sizeof...(Parts) / 2);
    add_members(members, std::forward<Parts>(parts)...);
    return members;
}

/// With an `indent` of -1, on one line.
inline std::string dump(const Json& json, int indent) {
    return json.dump(indent, '\t', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace tool
