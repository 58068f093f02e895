//! Records that are the edges of a connected graph: checking that they are, and making them so.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::choices::Choices;
use super::section::Graph;
use super::{Filler, Section, Table};

/// Which nodes are joined so far. Nodes are numbered by their ranks.
struct Components(Vec<usize>);

impl Components {
    /// `None` if so few edges cannot join the nodes.
    fn new(nodes: Choices, edges: usize) -> Option<Self> {
        (nodes.last() <= edges as u64).then(|| Self((0..=nodes.last() as usize).collect()))
    }

    /// The least node of its component.
    fn root(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    /// Whether they were apart.
    fn join(&mut self, ends: [usize; 2]) -> bool {
        let [a, b] = ends.map(|node| self.root(node));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    fn roots(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&node| self.0[node] == node).collect()
    }
}

impl Graph {
    fn edge(&self, record: &[i64], nodes: Choices) -> [usize; 2] {
        self.ends.map(|column| nodes.rank(record[column]) as usize)
    }

    pub fn is_connected(&self, table: &Table, known: &[i64]) -> bool {
        let nodes = self.nodes.now(known);
        Components::new(nodes, table.rows).is_some_and(|mut components| {
            (0..table.rows).for_each(|row| _ = components.join(self.edge(table.row(row), nodes)));
            components.roots().len() == 1
        })
    }
}

impl Section {
    /// Joins the components with edges that are not needed where they are.
    pub(super) fn connect(
        &self,
        graph: &Graph,
        table: &mut Table,
        known: &mut [i64],
        is_new: bool,
        filler: &mut Filler,
    ) -> Option<()> {
        let nodes = graph.nodes.now(known);
        let mut components = Components::new(nodes, table.rows)?;
        let is_spare = |&row: &usize| is_new || !components.join(graph.edge(table.row(row), nodes));
        let mut spare: Vec<_> = (0..table.rows).filter(is_spare).collect();
        let mut roots = components.roots();
        let (is_plain, rng) = (filler.is_plain(), &mut *filler.rng);
        let is_shuffled = !is_plain && rng.random_ratio(3, 4);
        if is_shuffled {
            roots.shuffle(rng);
            spare.shuffle(rng);
        }
        // Random edges would never give a star, a path or a binary tree.
        let build = if is_plain { 0 } else { rng.random_range(0..6) };
        for (at, row) in (1..roots.len()).zip(spare) {
            let parent = match build {
                0 => 0,
                1 => at - 1,
                2 => (at - 1) / 2,
                3 => rng.random_range(at.saturating_sub(3)..at),
                _ => rng.random_range(..at),
            };
            let [a, b] = [parent, at].map(|at| nodes.nth(roots[at] as u64));
            let ways =
                if is_shuffled && rng.random() { [[b, a], [a, b]] } else { [[a, b], [b, a]] };
            // A condition such as `u < v` allows one way round.
            ways.into_iter().find(|&ends| {
                let record = table.row_mut(row);
                [record[graph.ends[0]], record[graph.ends[1]]] = ends;
                self.settle(record, known, |_, choices| choices.low).is_ok()
                    && graph.ends.map(|column| record[column]) == ends
            })?;
        }
        Some(())
    }
}
