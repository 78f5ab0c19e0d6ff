//! The classes that only hold results.

use pyo3::prelude::*;

/// What `repr` gives for an object with these attributes.
pub fn describe(object: &Bound<'_, PyAny>, names: &[&str]) -> PyResult<String> {
    let field = |&name: &&str| Ok(format!("{name}={}", object.getattr(name)?.repr()?));
    let fields: Vec<String> = names.iter().map(field).collect::<PyResult<_>>()?;
    Ok(format!("{}({})", object.get_type().name()?, fields.join(", ")))
}

/// A class like a frozen dataclass. It can be compared, hashed and pickled, so that a pool of processes can return it.
macro_rules! value_class {
    ($(#[$about:meta])* $class:ident { $($field:ident: $kind:ty),* $(,)? }) => {
        $(#[$about])*
        #[pyclass(module = "mekong", frozen, eq, get_all, from_py_object)]
        #[derive(Clone, PartialEq)]
        pub struct $class {
            $(pub $field: $kind),*
        }

        #[pymethods]
        impl $class {
            #[new]
            fn new($($field: $kind),*) -> $class {
                $class { $($field),* }
            }

            fn __getnewargs__(&self) -> ($($kind,)*) {
                ($(self.$field.clone(),)*)
            }

            fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
                $crate::values::describe(this, &[$(stringify!($field)),*])
            }

            fn __hash__(this: &Bound<'_, Self>) -> PyResult<isize> {
                this.repr()?.hash()
            }
        }
    };
}
pub(crate) use value_class;
