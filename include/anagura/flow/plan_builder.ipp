#pragma once

#include "../core/linkage.hpp"
#include "../core/setting.hpp"
#include "scanner.hpp"

namespace anagura {
namespace detail::flow {

/// A number that has no letter is written as it is, where the reader refuses it.
inline std::string letter_for(int id, char first) {
    const bool has_letter = id >= 0 && id < most_locks;
    return has_letter ? std::string(1, static_cast<char>(first + id)) : '=' + std::to_string(id);
}

}  // namespace detail::flow

ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::add_room(std::string_view before,
                                                       std::string_view name) {
    detail::flow::Scanner in("plan", name);
    std::string word;
    // Anything but one word goes in quotes, so that it is refused and not read as more plan.
    const bool is_word = in.take_word(word, "") && in.at.at_end_of_line() &&
                         name.find_first_of("\r\n") == std::string_view::npos;
    last_room_ = text_.append(before).size();
    text_.append(is_word ? "" : "\"").append(name).append(is_word ? "" : "\"");
    return *this;
}

ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::from(std::string_view room) {
    return add_room(text_.empty() ? "" : "\n", room);
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::from_any(std::string_view role) {
    return from(role).any();
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::to(std::string_view room) {
    return add_room(" - ", room);
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::through_lock(int id, std::string_view room) {
    return add_room(" -" + detail::flow::letter_for(id, 'A') + "- ", room);
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::one_way_to(std::string_view room) {
    return add_room(" > ", room);
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::secret_to(std::string_view room) {
    return add_room(" ? ", room);
}

ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::any() {
    text_.insert(last_room_, "any ");
    return *this;
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::times(Range count) {
    text_.append("*").append(std::to_string(count.lo));
    if (count.hi != count.lo) text_.append("..").append(std::to_string(count.hi));
    return *this;
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::chance(int percent) {
    text_.append(":").append(std::to_string(percent)).append("%");
    return *this;
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::key(int id) {
    text_.append("(").append(detail::flow::letter_for(id, 'a')).append(")");
    return *this;
}
ANAGURA_DETAIL_BODY PlanBuilder& PlanBuilder::or_else() {
    text_ += '\n';
    return *this;
}

}  // namespace anagura
