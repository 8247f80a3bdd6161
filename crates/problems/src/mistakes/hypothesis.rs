//! A guess at what is wrong with a program.

use super::Catalogue;

/// That a program has these mistakes, each in one particular form, and no others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hypothesis {
    /// Each mistake's id, and the bug's index among its forms.
    forms: Vec<(&'static str, usize)>,
    is_loose: bool,
}

impl Hypothesis {
    /// Singles, then pairs, then the loose forms. Those allow so much that they would hide a second
    /// mistake or invent one, so they are never in a pair and are tried last.
    pub(crate) fn all<Bug: PartialEq>(catalogue: &Catalogue<Bug>, loose_bugs: &[Bug]) -> Vec<Self> {
        let (mut exact, mut loose) = (Vec::new(), Vec::new());
        for &(mistake, bugs) in catalogue {
            for (index, bug) in bugs.iter().enumerate() {
                let list = if loose_bugs.contains(bug) { &mut loose } else { &mut exact };
                list.push((mistake, index));
            }
        }
        let mut lists: Vec<_> = exact.iter().map(|&form| vec![form]).collect();
        for (index, &first) in exact.iter().enumerate() {
            let others = exact[index..].iter().filter(|(mistake, _)| *mistake != first.0);
            lists.extend(others.map(|&second| vec![first, second]));
        }
        let loose = loose.into_iter().map(|form| Self { forms: vec![form], is_loose: true });
        lists.into_iter().map(|forms| Self { forms, is_loose: false }).chain(loose).collect()
    }

    /// Whether it allows so much that any other hypothesis that fits is the better one.
    pub fn is_loose(&self) -> bool {
        self.is_loose
    }

    /// Its mistakes. The default hypothesis, that the program is right, has none.
    pub fn mistakes(&self) -> Vec<&'static str> {
        self.forms.iter().map(|&(mistake, _)| mistake).collect()
    }

    /// The same hypothesis with `mistake` corrected.
    pub fn without(&self, mistake: &str) -> Self {
        let forms = self.forms.iter().copied().filter(|&(other, _)| other != mistake).collect();
        Self { forms, ..*self }
    }

    pub(crate) fn bugs<Bug: Copy>(&self, catalogue: &Catalogue<Bug>) -> Vec<Bug> {
        self.forms.iter().filter_map(|&(mistake, _)| self.bug_of(mistake, catalogue)).collect()
    }

    pub(crate) fn bug_of<Bug: Copy>(
        &self,
        mistake: &str,
        catalogue: &Catalogue<Bug>,
    ) -> Option<Bug> {
        let &(_, index) = self.forms.iter().find(|&&(other, _)| other == mistake)?;
        Some(catalogue.iter().find(|&&(other, _)| other == mistake)?.1[index])
    }
}
