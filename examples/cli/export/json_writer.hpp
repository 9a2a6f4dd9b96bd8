#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <string_view>

#include "json_values.hpp"

namespace tool {

/// Writes JSON as it goes. A tree of values for a large map takes several times as long.
class JsonWriter {
public:
    enum class Layout { indented, one_line };

    std::string text;

    explicit JsonWriter(Layout layout) : indented_(layout == Layout::indented) {}

    /// The next value is that of this member.
    JsonWriter& key(std::string_view name) {
        value(name);
        text += indented_ ? ": " : ":";
        has_key_ = true;
        return *this;
    }

    void value(int number) {
        std::array<char, 12> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        start_value();
        text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
    }
    void value(bool truth) {
        start_value();
        text += truth ? "true" : "false";
    }
    void value(const char* words) { value(std::string_view(words)); }
    void value(std::string_view words) {
        start_value();
        if (std::all_of(words.begin(), words.end(), [](char byte) {
                return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
            })) {
            ((text += '"') += words) += '"';
        } else {
            text += dump(Json(words), -1);
            text.pop_back();
        }
    }

    /// Names and values in turn.
    template <class Value, class... Rest>
    void members(std::string_view name, const Value& first, const Rest&... rest) {
        key(name).value(first);
        if constexpr (sizeof...(Rest) > 0) members(rest...);
    }
    /// Leaves out empty text.
    void words(std::string_view name, std::string_view words) {
        if (!words.empty()) members(name, words);
    }

    /// `write` gives its members.
    template <class Write>
    void object(const Write& write) {
        nest('{', '}', write);
    }
    /// `write` gives its values.
    template <class Write>
    void array(const Write& write) {
        nest('[', ']', write);
    }
    /// An array with an object for each item, whose members `write(item)` gives.
    template <class Items, class Write>
    void objects(const Items& items, const Write& write) {
        array([&] {
            for (const auto& item : items) object([&] { write(item); });
        });
    }

private:
    template <class Write>
    void nest(char opening, char closing, const Write& write) {
        start_value();
        text += opening;
        ++depth_;
        is_first_ = true;
        write();
        --depth_;
        if (!is_first_) break_line();
        is_first_ = false;
        text += closing;
        if (depth_ == 0) text += '\n';
    }

    void start_value() {
        if (std::exchange(has_key_, false) || depth_ == 0) return;
        if (!std::exchange(is_first_, false)) text += ',';
        break_line();
    }

    void break_line() {
        if (indented_) (text += '\n').append(depth_, '\t');
    }

    bool indented_;
    bool is_first_ = true;
    bool has_key_ = false;
    std::size_t depth_ = 0;
};

}  // namespace tool
