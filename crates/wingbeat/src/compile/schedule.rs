//! Puts IK and springs in an order in which each bone is placed again at most once.

use crate::rig::joint::{Bone, Step};

/// IK, or one link of a spring.
pub(super) struct Constraint {
    pub step: Step,
    /// The topmost bone that it turns.
    pub root: usize,
    /// A child of `root` that it turns too.
    pub child: Option<usize>,
    pub target: Option<usize>,
}

/// Parents and targets go first, and otherwise constraints on one bone keep their order. The error
/// is a constraint whose target depends on it.
pub(super) fn steps(bones: &[Bone], constraints: &[Constraint]) -> Result<Vec<Step>, usize> {
    let marks = vec![Mark::default(); bones.len()];
    let mut schedule = Schedule { bones, constraints, marks, steps: Vec::new(), waiting: 0 };
    (0..bones.len()).try_for_each(|bone| schedule.settle(bone))?;
    Ok(schedule.steps)
}

#[derive(Clone, Copy, Default)]
struct Mark {
    is_begun: bool,
    is_placed: bool,
    is_settled: bool,
    /// Whether it is somewhere else than the clips put it.
    has_moved: bool,
}

struct Schedule<'a> {
    bones: &'a [Bone],
    constraints: &'a [Constraint],
    marks: Vec<Mark>,
    steps: Vec<Step>,
    /// The constraint whose target is being settled.
    waiting: usize,
}

impl Schedule<'_> {
    /// Adds all that decides where a bone ends up.
    fn settle(&mut self, bone: usize) -> Result<(), usize> {
        if self.marks[bone].is_settled {
            return Ok(());
        }
        if std::mem::replace(&mut self.marks[bone].is_begun, true) {
            return Err(self.waiting);
        }
        if let Some(parent) = self.bones[bone].parent {
            self.settle(parent)?;
        }
        self.place(bone);
        let mut turned_children = Vec::new();
        let constraints = self.constraints.iter().enumerate();
        for (index, constraint) in constraints.filter(|(_, constraint)| constraint.root == bone) {
            if let Some(target) = constraint.target {
                let outer = std::mem::replace(&mut self.waiting, index);
                self.settle(target)?;
                self.waiting = outer;
            }
            if let Some(child) = constraint.child {
                self.place(child);
                self.marks[child].has_moved = true;
                turned_children.retain(|&other| other != child);
            }
            self.steps.push(constraint.step);
            self.steps.extend(turned_children.iter().copied().map(Step::Attach));
            turned_children.extend(constraint.child);
            self.marks[bone].has_moved = true;
        }
        self.marks[bone].is_settled = true;
        Ok(())
    }

    fn place(&mut self, bone: usize) {
        let is_stale = self.bones[bone].parent.is_some_and(|parent| self.marks[parent].has_moved);
        if !std::mem::replace(&mut self.marks[bone].is_placed, true) && is_stale {
            self.steps.push(Step::Place(bone));
            self.marks[bone].has_moved = true;
        }
    }
}
