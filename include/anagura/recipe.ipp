#pragma once

#include "core/linkage.hpp"
#include "recipe/address.hpp"

namespace anagura {
namespace detail {

inline constexpr Setting edition_setting{"edition", {1, newest_edition}, ""};

inline bool asks_for_default(std::string_view text) {
    return folded(text).empty() || plain_value(text) == left_alone;
}

/// A failed `generate` leaves no floor behind.
inline Result emptied(Dungeon& dungeon, Result failure) {
    dungeon.clear();
    return failure;
}

}  // namespace detail

ANAGURA_DETAIL_BODY std::string_view Recipe::address(std::size_t index) const {
    ANAGURA_ASSERT(index < refs_.size(), "there is no such step");
    return refs_[index].name;
}

ANAGURA_DETAIL_BODY Result Recipe::add(AnyStep step) {
    return insert(steps_.size(), std::move(step));
}

ANAGURA_DETAIL_BODY Result Recipe::insert(std::size_t index, AnyStep step) {
    ANAGURA_ASSERT(index <= steps_.size(), "the index is past the end");
    if (step.is_edition_) {
        edition_ = step.edition_;
        return {};
    }
    if (steps_.size() == max_steps) return too_many_steps();
    refs_.reserve(steps_.size() + 1);
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(index), std::move(step));
    link_steps();
    return {};
}

ANAGURA_DETAIL_BODY void Recipe::remove(std::size_t index) {
    ANAGURA_ASSERT(index < steps_.size(), "there is no such step");
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(index));
    link_steps();
}

ANAGURA_DETAIL_BODY void Recipe::move(std::size_t from, std::size_t to) {
    ANAGURA_ASSERT(from < steps_.size() && to < steps_.size(), "there is no such step");
    for (; from < to; ++from) std::swap(steps_[from], steps_[from + 1]);
    for (; from > to; --from) std::swap(steps_[from], steps_[from - 1]);
    link_steps();
}

ANAGURA_DETAIL_BODY Result Recipe::set(std::string_view name, std::string_view text,
                                       const StepKinds& kinds) {
    const std::string plain = detail::folded(name);
    const bool by_default = detail::asks_for_default(text);
    if (plain == "steps") return set_steps(by_default ? default_steps : text, kinds);
    if (plain == "edition") {
        if (!by_default) return read_number(detail::edition_setting, text, edition_);
        edition_ = newest_edition;
        return {};
    }
    if (plain != "size") return set_setting(plain, text, kinds);
    if (!by_default) return detail::read_size(text, size_);
    size_ = Recipe().size();
    return {};
}

ANAGURA_DETAIL_BODY std::optional<std::string> Recipe::get(std::string_view name) const {
    const std::string plain = detail::folded(name);
    if (plain == "size") return detail::size_text(size_);
    if (plain == "edition") return std::to_string(edition_);
    if (plain == "steps") return step_names();
    detail::Address wanted;
    if (!detail::read_address(steps_, plain, wanted)) return std::nullopt;
    for (Entry& entry : settings()) {
        if (entry.address == wanted.text()) return std::move(entry.value);
    }
    return std::nullopt;
}

ANAGURA_DETAIL_BODY std::vector<Recipe::Entry> Recipe::settings() const { return entries(false); }

ANAGURA_DETAIL_BODY std::vector<Recipe::Entry> Recipe::changes() const { return entries(true); }

ANAGURA_DETAIL_BODY Result Recipe::check_edition() const {
    return detail::within_limits(detail::edition_setting, edition_);
}

ANAGURA_DETAIL_BODY Result Recipe::run(Dungeon& dungeon, std::uint64_t seed) const {
    if (Result result = check_edition(); !result) return detail::emptied(dungeon, result);
    return detail::run_steps(dungeon, size_, seed, refs_.data(), refs_.size(), edition_);
}

ANAGURA_DETAIL_BODY Result Recipe::validate() const {
    if (Result result = check_edition(); !result) return result;
    return detail::validate_steps(size_, refs_.data(), refs_.size());
}

ANAGURA_DETAIL_BODY Result Recipe::too_many_steps() {
    return Result::failure(Error::bad_setting, "steps", "more than the limit of {} steps",
                           max_steps);
}

ANAGURA_DETAIL_BODY Result Recipe::set_steps(std::string_view text, const StepKinds& kinds) {
    const std::string plain = detail::folded(text);
    const auto names = detail::words(plain, " ,;", max_steps + 1);
    if (names.size() > max_steps) return too_many_steps();
    if (names.empty()) return detail::unreadable("steps", text, "names like \"scatter roads\"");
    Recipe fresh(size_);
    fresh.edition_ = edition_;
    for (const std::string_view name : names) {
        const AnyStep* kind = detail::find_kind(kinds, name);
        if (kind == nullptr) return detail::unknown_step(kinds, name).in_step("steps");
        fresh.steps_.push_back(*kind);
    }
    fresh.link_steps();
    *this = std::move(fresh);
    return {};
}

ANAGURA_DETAIL_BODY Result Recipe::set_setting(const std::string& name, std::string_view text,
                                               const StepKinds& kinds) {
    detail::Address wanted;
    if (!detail::read_address(steps_, name, wanted)) {
        StepKinds known = steps_;
        known.insert(known.end(), kinds.begin(), kinds.end());
        if (name.find('.') == detail::nowhere) {
            return detail::bad_text(
                detail::unknown_name("setting", name, detail::all_addresses(known)));
        }
        if (Result result = detail::read_address(known, name, wanted); !result) return result;
    }
    // In text, "auto" is a word like any other: a role may be called so.
    const bool by_default = wanted.setting.type == ValueType::text ? detail::folded(text).empty()
                                                                   : detail::asks_for_default(text);
    if (by_default) text = wanted.setting.default_value;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        if (address(i) != wanted.step) continue;
        Result result = steps_[i].write(wanted.setting.name, text);
        refs_[i].policy = steps_[i].ref_.policy;
        return std::move(result).in_step(refs_[i].name);
    }
    return detail::bad_text(wanted.text() + ": " + wanted.step + " is not among the steps " +
                            in_quotes(step_names()));
}

ANAGURA_DETAIL_BODY std::string Recipe::step_names() const {
    std::vector<std::string_view> names;
    names.reserve(steps_.size());
    for (const AnyStep& step : steps_) names.push_back(step.name());
    return detail::joined(names, " ");
}

ANAGURA_DETAIL_BODY std::vector<Recipe::Entry> Recipe::entries(bool only_changed) const {
    std::vector<Entry> all;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
        for (SettingState& setting : steps_[i].settings()) {
            if (only_changed && !setting.changed()) continue;
            all.push_back({std::string(address(i)) + "." + setting.name, std::move(setting.value)});
        }
    }
    return all;
}

ANAGURA_DETAIL_BODY void Recipe::link_steps() {
    refs_.clear();
    for (const AnyStep& step : steps_) {
        std::size_t nth = 1;
        for (std::size_t i = 0; i < refs_.size(); ++i) {
            if (steps_[i].name() == step.name()) ++nth;
        }
        refs_.push_back(step.ref_);
        if (nth > 1) refs_.back().name = step.repeat_name_(nth);
    }
}

ANAGURA_DETAIL_BODY Result generate_chunk(Dungeon& dungeon, const Recipe& recipe,
                                          std::uint64_t world_seed, Point chunk) {
    if (Result result = recipe.check_edition(); !result) return detail::emptied(dungeon, result);
    return detail::run_chunk(dungeon, recipe.size_, world_seed, chunk, recipe.refs_.data(),
                             recipe.refs_.size(), recipe.edition_);
}

}  // namespace anagura
