#pragma once

#include <cstdint>
#include <string_view>

#include "../bits/run_labels.hpp"
#include "../floor/access.hpp"

namespace anagura::detail {

inline constexpr std::string_view start_role = "start";
inline constexpr std::string_view exit_role = "exit";

/// What each chamber is for. It keeps its own copy of the floor's names.
class ChamberRoles {
public:
    void compute(const Floor& floor, const RunLabels& labels) {
        names_ = FloorAccess::annex(floor).names;
        start_ = names_.add(start_role);
        exit_ = names_.add(exit_role);
        refill_list(purposes_, labels.count(), floor.size());
        if (!floor.zones().empty()) {
            labels.for_each_run([&](int chamber, Run run) {
                Purpose& purpose = purposes_[to_size(chamber)];
                if (purpose.role != Name::none || purpose.name != Name::none) return;
                if (const Zone* const zone = floor.zone_at({run.x, run.y}))
                    purpose = {known(zone->role), zone->name};
            });
        }
        for (const Marker& marker : floor.markers()) {
            const int chamber = marker.kind > MarkerKind::exit ? -1 : labels.at(marker.at);
            if (chamber < 0) continue;
            Purpose& purpose = purposes_[to_size(chamber)];
            (marker.kind == MarkerKind::start ? purpose.has_start : purpose.has_exit) = true;
        }
        by_role_.build(names_.count() + 1, floor.size(), [&](const auto& add) {
            int chamber = 0;
            for (const Purpose& purpose : purposes_) {
                if (purpose.role != Name::none) add(static_cast<int>(purpose.role), chamber);
                if (purpose.has_start && purpose.role != start_)
                    add(static_cast<int>(start_), chamber);
                if (purpose.has_exit && purpose.role != exit_)
                    add(static_cast<int>(exit_), chamber);
                ++chamber;
            }
        });
    }

    [[nodiscard]] std::string_view role(int chamber) const {
        const Purpose purpose = purpose_of(chamber);
        if (purpose.role != Name::none) return names_[purpose.role];
        return purpose.has_start ? start_role : purpose.has_exit ? exit_role : std::string_view();
    }
    [[nodiscard]] std::string_view name(int chamber) const {
        return names_[purpose_of(chamber).name];
    }
    [[nodiscard]] Span<int> with_role(std::string_view role) const {
        return by_role_[static_cast<int>(names_.find(role))];
    }

private:
    struct Purpose {
        Name role = Name::none;
        Name name = Name::none;
        bool has_start = false;
        bool has_exit = false;
    };

    /// A game may have put a name from another floor in a zone.
    [[nodiscard]] Name known(Name name) const { return names_[name].empty() ? Name::none : name; }
    [[nodiscard]] Purpose purpose_of(int chamber) const {
        return to_size(chamber) < purposes_.size() ? purposes_[to_size(chamber)] : Purpose{};
    }

    Names names_;
    Name start_ = Name::none;
    Name exit_ = Name::none;
    Buffer<Purpose> purposes_;
    Groups<int> by_role_;
};

}  // namespace anagura::detail
