#pragma once

#include <string>
#include <string_view>

#include "../core/geometry.hpp"

namespace anagura {

/// Writes a plan for `Flow` from code, chain by chain. A slip, such as a name with a space in it,
/// is reported when the plan is checked.
///
///     PlanBuilder plan;
///     plan.from("start").to("fight").times({2, 4}).to("hub").through_lock(0, "exit");
///     plan.from("hub").to("warden").key(0).one_way_to("hub");
///     flow.plan = plan.text();
class PlanBuilder {
public:
    /// Begins a chain at a room, or at one of the rooms of a role.
    PlanBuilder& from(std::string_view room);
    PlanBuilder& from_any(std::string_view role);

    // Each links the last room to the next. Locks and keys count from 0 for A.
    PlanBuilder& to(std::string_view room);
    PlanBuilder& through_lock(int id, std::string_view room);
    PlanBuilder& one_way_to(std::string_view room);
    PlanBuilder& secret_to(std::string_view room);

    // Each says more of the last room.
    /// It stands for one of the rooms of that role.
    PlanBuilder& any();
    /// It stands for so many new rooms in a row.
    PlanBuilder& times(Range count);
    PlanBuilder& chance(int percent);
    PlanBuilder& key(int id);

    /// Begins another plan. Each floor takes one of them by chance.
    PlanBuilder& or_else();

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    PlanBuilder& add_room(std::string_view before, std::string_view name);

    std::string text_;
    std::size_t last_room_ = 0;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "plan_builder.ipp"
#endif
