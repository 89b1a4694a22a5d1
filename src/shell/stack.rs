//! The screens that are open. It is never empty between calls.

use super::output::Output;
use super::screen::{Answer, Idle, News, Role, Route, Screen, Transition};
use super::screens;
use super::services::Services;

pub struct Stack(Vec<Box<dyn Screen>>);

impl Stack {
    pub fn new(services: &mut Services) -> Self {
        Self(vec![screens::open(Route::Attract, services, &mut Output::default())])
    }

    pub fn top(&self) -> &dyn Screen {
        &*self.0[self.0.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        &mut **self.0.last_mut().expect("the stack is never empty")
    }

    /// The top screen, after the one beneath it if that shows through.
    pub fn visible(&self) -> &[Box<dyn Screen>] {
        &self.0[self.0.len() - 1 - usize::from(self.top().policy().is_overlay)..]
    }

    pub fn has(&self, role: Role) -> bool {
        self.0.iter().any(|screen| screen.policy().role == role)
    }

    pub fn has_match_in_play(&self) -> bool {
        self.0.iter().any(|screen| screen.policy().idle == Idle::Match)
    }

    pub fn notify(&mut self, news: &News, services: &mut Services, out: &mut Output) -> Transition {
        self.0.iter_mut().fold(Transition::Stay, |_, screen| screen.notify(news, services, out))
    }

    pub fn close_all(&mut self, services: &mut Services, out: &mut Output) {
        self.0.iter_mut().rev().for_each(|screen| screen.close(services, out));
    }

    /// Closes every screen, and opens these from the bottom up.
    pub fn reset(
        &mut self,
        routes: impl IntoIterator<Item = Route>,
        services: &mut Services,
        out: &mut Output,
    ) {
        self.close_all(services, out);
        self.0 = routes.into_iter().map(|route| screens::open(route, services, out)).collect();
    }

    pub fn follow(&mut self, transition: Transition, services: &mut Services, out: &mut Output) {
        match transition {
            Transition::Stay | Transition::NextPage | Transition::NextStep | Transition::Quit => {}
            Transition::Push(route) => self.0.push(screens::open(route, services, out)),
            Transition::Replace(route) => {
                self.top_mut().close(services, out);
                *self.0.last_mut().expect("the stack is never empty") = screens::open(route, services, out);
            }
            Transition::Pop(answer) if self.0.len() > 1 => {
                self.top_mut().close(services, out);
                self.0.pop();
                let next = self.top_mut().resume(answer, services, out);
                self.follow(next, services, out);
            }
            Transition::Pop(_) | Transition::Attract => self.reset([Route::Attract], services, out),
        }
    }

    pub fn leave_service(&mut self, services: &mut Services, out: &mut Output) {
        while self.has(Role::Service) {
            self.follow(Transition::Pop(Answer::None), services, out);
        }
    }
}
