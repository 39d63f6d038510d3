use crate::error::{Result, limits};

/// The work that one call may do, in multiply-and-add steps. Work is paid for before it is done.
#[derive(Debug, Default)]
pub(crate) struct Budget {
    spent: u64,
}

impl Budget {
    /// A part of the whole, for something that one call may do many times.
    pub fn of(steps: u32) -> Self {
        Self { spent: (limits::WORK.most - steps).into() }
    }

    pub fn spend(&mut self, times: usize, steps: usize) -> Result<()> {
        let spent = self.spent.saturating_add(times.saturating_mul(steps) as u64);
        limits::WORK.allow(spent)?;
        self.spent = spent;
        Ok(())
    }

    pub fn spend_about(&mut self, steps: f64) -> Result<()> {
        self.foresee(steps).map(|()| self.spent += steps as u64)
    }

    pub fn spent(&self) -> f64 {
        self.spent as f64
    }

    pub fn left(&self) -> f64 {
        f64::from(limits::WORK.most) - self.spent as f64
    }

    /// Refuses now what is sure to be refused later.
    pub fn foresee(&self, steps: f64) -> Result<()> {
        limits::WORK.allow(self.spent.saturating_add(steps as u64))
    }
}
