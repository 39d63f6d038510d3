//! How a structure's segments stand to one another, whatever they are made of.

use crate::error::{Error, ErrorReason, Result, params};

/// One segment's place in its structure.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub behind: Option<usize>,
    pub vital: bool,
    pub protective: bool,
    pub fallen: bool,
    /// It has been forced.
    pub open: bool,
}

impl Place {
    fn is_in_the_way(&self) -> bool {
        !self.fallen && !self.open
    }
}

/// The places of all segments at one moment. An object is a layout of one.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub places: Vec<Place>,
    pub falls_after: usize,
}

impl Layout {
    pub fn fallen(&self) -> usize {
        self.places.iter().filter(|place| place.fallen).count()
    }

    pub fn has_fallen(&self) -> bool {
        self.fallen() >= self.falls_after || self.places.iter().any(|place| place.vital && place.fallen)
    }

    /// The segment that is in the way of this one.
    pub fn cover(&self, index: usize) -> Option<usize> {
        let place = self.places[index];
        let in_front = place.behind.filter(|&front| self.places[front].is_in_the_way());
        let protector = || self.places.iter().position(|other| other.protective && other.is_in_the_way());
        in_front.or_else(|| if place.protective { None } else { protector() })
    }

    /// What must fall first on the way to a segment: itself, if nothing covers it.
    pub fn front_of(&self, mut index: usize) -> usize {
        while let Some(cover) = self.cover(index) {
            index = cover;
        }
        index
    }

    /// What a blow that is aimed at a segment strikes in a plan. Nothing, once that segment has fallen.
    pub fn struck_for(&self, aim: usize) -> Option<usize> {
        (!self.places[aim].fallen).then(|| self.front_of(aim))
    }

    pub fn is_exposed(&self, index: usize) -> bool {
        !self.places[index].fallen && self.cover(index).is_none()
    }

    /// The segments on either side of one and, once it has fallen, those that were behind it.
    pub fn beside(&self, index: usize) -> Vec<usize> {
        let count = self.places.len();
        let behind =
            (0..if self.places[index].fallen { count } else { 0 }).filter(|&at| self.places[at].behind == Some(index));
        [index.wrapping_sub(1), index + 1].into_iter().filter(|&at| at < count).chain(behind).collect()
    }

    /// Where a blow lands when the call names no segment. It passes by what stands open, if it can.
    pub fn first_exposed(&self) -> usize {
        let exposed = (0..self.places.len()).filter(|&index| self.is_exposed(index));
        exposed.min_by_key(|&index| self.places[index].open).unwrap_or(0)
    }

    /// Checks the index of a segment in a call.
    pub fn index(&self, segment: u32) -> Result<usize> {
        let count = self.places.len();
        if segment as usize >= count {
            return Err(Error::new(ErrorReason::NoSuchSegment).with(params![index = segment, most = count - 1]));
        }
        Ok(segment as usize)
    }

    /// Refuses a layout in which some segment could never be reached.
    pub fn validate(&self) -> Result<()> {
        let count = self.places.len();
        if !(1..=count).contains(&self.falls_after) {
            return Err(Error::of("fallsAfter", ErrorReason::BadFallsAfter).with(params![most = count]));
        }
        for (index, place) in self.places.iter().enumerate() {
            let fronts = std::iter::successors(place.behind, |&front| self.places.get(front)?.behind);
            let fault = match place.behind.map(|front| self.places.get(front)) {
                Some(None) => ErrorReason::BehindNothing,
                Some(Some(front)) if place.protective && !front.protective => ErrorReason::BehindUnprotective,
                _ if fronts.take(count).any(|front| front == index) => ErrorReason::BehindItself,
                _ => continue,
            };
            return Err(Error::of("behind", fault).at_entry("segments", index));
        }
        Ok(())
    }
}
