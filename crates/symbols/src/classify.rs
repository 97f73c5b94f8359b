//! What sort of type a type is (§8).

use crate::{RefKind, Symbols, Type, TypeId, TypeKind};

impl Symbols {
    #[inline]
    pub fn kind_of(&self, ty: TypeId) -> Option<TypeKind> {
        self.def_of(ty).map(|def| self[def].kind)
    }

    pub fn is_interface(&self, ty: TypeId) -> bool {
        self.kind_of(ty) == Some(TypeKind::Interface)
    }

    pub fn is_enum(&self, ty: TypeId) -> bool {
        self.kind_of(ty) == Some(TypeKind::Enum)
    }

    pub fn is_delegate(&self, ty: TypeId) -> bool {
        self.kind_of(ty) == Some(TypeKind::Delegate)
    }

    pub fn is_static_class(&self, ty: TypeId) -> bool {
        self.def_of(ty).is_some_and(|def| self[def].is_static())
    }

    /// Data pointers and function pointers.
    pub fn is_pointer(&self, ty: TypeId) -> bool {
        matches!(self[ty], Type::Pointer(_) | Type::FunctionPointer(_))
    }

    /// For a type parameter, whether its constraints say so.
    pub fn is_value_type(&self, ty: TypeId) -> bool {
        match self[ty] {
            Type::Named { def, .. } => self[def].is_value_type(),
            Type::Param(param) => {
                let constraints = self.constraints(param);
                constraints.value_type || constraints.types.iter().any(|&bound| self.is_value_type(bound))
            }
            _ => false,
        }
    }

    pub fn is_reference_type(&self, ty: TypeId) -> bool {
        match self[ty] {
            Type::Named { def, .. } => !self[def].is_value_type(),
            Type::Array { .. } => true,
            Type::Param(param) => {
                self.constraints(param).class || {
                    let base = self.effective_base_class(param);
                    ![TypeId::OBJECT, TypeId::VALUE_TYPE, TypeId::ENUM].contains(&base)
                }
            }
            _ => false,
        }
    }

    /// Whether it is not known to be a value type, or is a nullable one.
    pub fn can_be_null(&self, ty: TypeId) -> bool {
        !self.is_value_type(ty) || self.nullable_underlying(ty).is_some()
    }

    /// §8.8
    pub fn is_unmanaged(&self, ty: TypeId) -> bool {
        self.is_unmanaged_within(ty, &mut Vec::new())
    }

    fn is_unmanaged_within(&self, ty: TypeId, enclosing: &mut Vec<TypeId>) -> bool {
        /// Only a struct that wrongly contains itself nests this deeply.
        const DEEPEST: usize = 100;
        match self[ty] {
            _ if ty.special().is_some_and(|special| special.size().is_some()) => true,
            Type::Named { def, .. } if self[def].kind == TypeKind::Struct => {
                if enclosing.contains(&ty) || enclosing.len() > DEEPEST {
                    return enclosing.len() <= DEEPEST;
                }
                enclosing.push(ty);
                let substitution = self.substitution(ty);
                let all = self.instance_fields(def).into_iter().all(|field| {
                    let ty = self.substitute(self.declared_field_type(field), &substitution);
                    self[field].ref_kind == RefKind::None && self.is_unmanaged_within(ty, enclosing)
                });
                enclosing.pop();
                all
            }
            Type::Named { def, .. } => self[def].kind == TypeKind::Enum,
            Type::Param(param) => self.constraints(param).unmanaged,
            Type::Error | Type::Pointer(_) | Type::FunctionPointer(_) => true,
            Type::Void | Type::Array { .. } => false,
        }
    }

    /// A `ref struct`, or a type parameter that allows one.
    pub fn is_ref_like(&self, ty: TypeId) -> bool {
        match self[ty] {
            Type::Named { def, .. } => self[def].is_ref_like(),
            Type::Param(param) => self.constraints(param).allows_ref_struct,
            _ => false,
        }
    }

    pub fn is_interpolation_handler(&self, ty: TypeId) -> bool {
        let def = self.def_of(ty).filter(|_| ty.special().is_none());
        def.is_some_and(|def| self.find_attribute(crate::Member::Type(def), "InterpolatedStringHandler").is_some())
    }

    /// Whether it is a named type from which nothing can derive.
    pub fn is_sealed(&self, ty: TypeId) -> bool {
        self.def_of(ty).is_some_and(|def| self[def].is_sealed())
    }
}
